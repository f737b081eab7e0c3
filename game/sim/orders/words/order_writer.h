// Writes an order's fields as the words that `OrderReader` reads back. Quoting them is left to game/script.
#pragma once

#include "game/base/cell.h"
#include "game/base/enum_keys.h"
#include "game/rules/rules.h"

namespace steading {

/// The word for a kind that is none, or a site that is not given: the game chooses.
constexpr std::string_view autoWord = "auto";

class OrderWriter {
public:
    explicit OrderWriter(const Rules& rules) : m_rules(rules) {}

    void writeWord(std::string_view word) { m_words.emplace_back(word); }

    void write(std::int32_t number) { writeWord(std::to_string(number)); }
    void write(bool flag) { writeWord(flag ? "on" : "off"); }
    void write(Cell cell)
    {
        write(cell.x);
        write(cell.y);
    }
    void write(Area area)
    {
        write(area.min);
        write(area.max);
    }
    /// It ends the line, and so must come last.
    void write(const std::string& text) { m_text = text; }
    template <DescribedEnum E>
    void write(E value)
    {
        writeWord(enumKey(value));
    }
    template <class Rule>
    void write(Kind<Rule> kind)
    {
        writeWord(m_rules.tableOf(kind).contains(kind) ? std::string_view(m_rules[kind].key) : autoWord);
    }
    void writeSize(Cell size) { writeWord(std::to_string(size.x) + 'x' + std::to_string(size.y)); }

    const std::vector<std::string>& words() const { return m_words; }
    const std::optional<std::string>& text() const { return m_text; }

private:
    const Rules& m_rules;
    std::vector<std::string> m_words;
    std::optional<std::string> m_text;
};

} // namespace steading
