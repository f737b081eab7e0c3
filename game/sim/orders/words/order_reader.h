// Reads the words that follow an order's verb into its fields. The first mistake stands, and what is read after it does
// not matter, so an order's `read` need not stop for one.
#pragma once

#include "game/base/enum_keys.h"
#include "game/base/message.h"
#include "game/sim/orders/order_definition.h"

#include <functional>

namespace steading {

/// Completes an order whose words leave something to the world of the moment when it is given.
using OrderResolver = std::function<Result<Command, Refusal>(const World&)>;

class OrderReader {
public:
    OrderReader(const Rules& rules, const OrderVerb& verb, std::span<const std::string> words)
        : m_rules(rules), m_verb(verb), m_words(words)
    {
    }

    /// Takes the next word if it is this keyword, in any letter case.
    bool accept(std::string_view keyword);

    void read(std::int32_t& number);
    void read(bool& flag);
    void read(Cell& cell);
    void read(Area& area);
    /// Takes all the words that are left.
    void read(std::string& text);
    template <DescribedEnum E>
    void read(E& value)
    {
        value = static_cast<E>(readChoice(enumKeys<E>()).value_or(indexOf(value)));
    }
    template <class Rule>
    void read(Kind<Rule>& kind)
    {
        kind = Kind<Rule>::of(readChoice(m_rules.tableOf(kind).keys()).value_or(kind.value));
    }
    /// One word, such as 9x9.
    void readSize(Cell& size);

    /// The field keeps its value if the words have run out.
    template <class Field>
    void readOptional(Field& field)
    {
        m_optional = true;
        read(field);
        m_optional = false;
    }

    void resolveWith(OrderResolver resolver) { m_resolver = std::move(resolver); }

    /// Whether the words have run out, or a mistake has been made.
    bool done() const { return m_words.empty() || m_error; }

    /// There must be no word left.
    void finish();

    const std::optional<Error>& error() const { return m_error; }
    /// Empty for an order that is complete as it was read.
    const OrderResolver& resolver() const { return m_resolver; }
    /// The keywords and keys that could have come where the words ran out.
    const std::vector<std::string>& completions() const { return m_completions; }

private:
    void fail(Message mistake);
    const std::string* next();
    std::optional<std::size_t> readChoice(std::span<const std::string> known);
    std::int32_t numberIn(std::string_view digits, const std::string& word);

    const Rules& m_rules;
    OrderVerb m_verb;
    std::span<const std::string> m_words;
    bool m_optional = false;
    std::optional<Error> m_error;
    OrderResolver m_resolver;
    std::vector<std::string> m_completions;
};

} // namespace steading
