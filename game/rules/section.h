// One table of the rules, as several files laid over each other define it. Reading a key checks its type and range, and
// a key that is never read is a mistake. For the parsers of rules and goals only.
#pragma once

#include "game/base/enum_keys.h"
#include "game/base/message.h"
#include "game/migrations/older_mods/clashes.h"
#include "game/migrations/rule_migrations.h"
#include "game/rules/rules.h"

#include <functional>
#include <limits>
#include <optional>
#include <set>

namespace steading {

/// Thrown by a `RuleSection`, and turned into a `Result` by `readLayers`.
struct RuleMistake {
    Message message;
};

class RuleSection {
public:
    RuleSection(std::vector<const toml::table*> layers, std::string path);

    /// In the order in which the files first name them.
    std::vector<std::string> keys() const;
    /// Those of a table whose keys are typed in scripts and used in file names. Any other is refused.
    std::vector<std::string> plainKeys() const;
    /// The plain keys of a table that lies in this one, without reading it.
    std::vector<std::string> keysOf(std::string_view table, std::size_t most) const;
    bool has(std::string_view key) const { return find(key) != nullptr; }
    /// Whether the last text that gives the key gives it words in quotes.
    bool hasText(std::string_view key) const;
    /// Whether a text gives `key` after the last one that gives `other`.
    bool givesAfter(std::string_view key, std::string_view other) const;
    /// The path of the last text that gives the key, or nothing.
    std::string fileOf(std::string_view key) const;

    /// Reads a table that lies in this one, if there is one, and then refuses whatever `read` left unread.
    void within(std::string_view key, const std::function<void(RuleSection&)>& read);

    /// Leaves a key to another reader.
    void skip(std::string_view key) { m_read.emplace(key); }

    /// Without a fallback the key must be there.
    int number(std::string_view key, int least, int most, std::optional<int> fallback = {});
    std::string text(std::string_view key, const std::optional<std::string>& fallback = {});
    /// TOML within a text, whose lines keep the numbers that they have in the file. Empty if the key is not there.
    RuleText embedded(std::string_view key);
    bool flag(std::string_view key, bool fallback);
    Ticks seconds(std::string_view key, int most, std::optional<int> fallback = {});
    Cell size(std::string_view key, std::optional<Cell> fallback = {});
    std::vector<std::string> words(std::string_view key);
    /// `{ log = 4, stone = 2 }`. A later file replaces the whole list.
    std::vector<Goods> goods(std::string_view key, const Table<GoodRule>& known, int most,
                             std::size_t longest = std::numeric_limits<std::size_t>::max());

    /// Nothing if the key is not there.
    std::optional<std::string> oneOf(std::string_view key, std::span<const std::string> known);

    template <DescribedEnum E>
    E choice(std::string_view key, std::optional<E> fallback = {})
    {
        const std::string word = text(key, fallback ? std::optional<std::string>("") : std::nullopt);
        return has(key) ? static_cast<E>(indexAmong(key, word, enumKeys<E>())) : fallback.value_or(E{});
    }
    template <DescribedEnum E>
    std::vector<E> choices(std::string_view key)
    {
        std::vector<E> all;
        for (const std::string& word : words(key))
            all.push_back(static_cast<E>(indexAmong(key, word, enumKeys<E>())));
        return all;
    }
    /// None if the key is not there.
    template <class Rule>
    Kind<Rule> kind(std::string_view key, const Table<Rule>& known)
    {
        const std::string word = text(key, "");
        return has(key) ? kindNamed(key, word, known) : Kind<Rule>{};
    }
    /// None too for the word "none".
    template <class Rule>
    Kind<Rule> kindOrNone(std::string_view key, const Table<Rule>& known)
    {
        return text(key, "") == "none" ? Kind<Rule>{} : kind(key, known);
    }
    template <class Rule>
    std::vector<Kind<Rule>> kinds(std::string_view key, const Table<Rule>& known)
    {
        std::vector<Kind<Rule>> all;
        for (const std::string& word : words(key))
            all.push_back(kindNamed(key, word, known));
        return all;
    }

    /// Notes a mistake that `finish` reports unless it finds an unknown key, which is then the likelier cause.
    void require(bool holds, std::string_view key, const Message& why);
    void finish() const;
    [[noreturn]] void refuse(std::string_view key, const Message& why) const;

private:
    /// The list of keys is made only for the error, since a table may have thousands.
    template <class Rule>
    Kind<Rule> kindNamed(std::string_view key, const std::string& word, const Table<Rule>& known) const
    {
        const Kind<Rule> found = known.find(word);
        return found ? found : Kind<Rule>::of(indexAmong(key, word, known.keys()));
    }

    RuleSection inner(std::string_view key) const;
    const toml::node* find(std::string_view key) const;
    const toml::node* read(std::string_view key, bool required);
    std::size_t indexAmong(std::string_view key, const std::string& word, std::span<const std::string> known) const;
    Message mistake(std::string_view key, const Message& why) const;

    std::vector<const toml::table*> m_layers;
    std::string m_path;
    std::set<std::string> m_read;
    Message m_pending;
};

/// Each text as a tree of this release's schema. An error gives the file and the line.
Result<std::vector<toml::table>> parseLayers(const std::vector<RuleText>& texts);

/// Parses the texts and reads them, each laid over those before. An error gives the file, the line and the key.
/// `swaps` is told which entries were read under each other's keys.
Result<> readLayers(const std::vector<RuleText>& texts, const std::function<void(RuleSection&)>& read,
                    std::vector<migrations::KeySwap>* swaps = nullptr);

} // namespace steading
