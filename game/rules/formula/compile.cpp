#include "game/base/numbers.h"
#include "game/base/text.h"
#include "game/reflect/query/words.h"
#include "game/rules/formula/formula.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace steading::formula {
namespace {

struct NameError {
    Message message;
};

template <class T>
T orThrow(Result<T> result)
{
    if (!result)
        throw NameError{result.error()};
    return *std::move(result);
}

std::optional<Node> literalOf(const std::string& text)
{
    if (const auto whole = numberFrom<std::uint64_t>(text))
        return Node{.number = *whole, .text = text};
    if (const auto whole = numberFrom<std::int64_t>(text))
        return Node{.number = *whole, .text = text};
    const std::optional<double> number = reflect::parseNumber(text);
    if (!number)
        return std::nullopt;
    constexpr double beyondAnyField = 1e20;
    const double below = std::floor(std::clamp(*number, -beyondAnyField, beyondAnyField));
    return Node{.hasFraction = std::floor(*number) < *number, .number = static_cast<Whole>(below), .text = text};
}

Node plainWord(const std::string& text)
{
    return {.operation = Operation::Word, .sort = Sort::Text, .text = text};
}

Node nodeOfName(const Name& name, const std::string& text)
{
    return {.operation = Operation::Name, .sort = name.sort, .id = name.id, .text = text};
}

Message notAWordOf(const Name& left, const std::string& leftText, const std::string& word)
{
    constexpr std::size_t mostToList = 12;
    std::vector<std::string> words;
    words.reserve(left.words.size());
    for (const auto& known : left.words)
        words.push_back(known.first);
    if (const auto meant = suggestion(lowerCase(word), words); meant || words.size() > mostToList)
        return withSuggestion(Message{"%1 is never '%2'", leftText, word}, meant);
    return Message{"'%1' is not one of %2", word, fmt::to_string(fmt::join(words, ", "))};
}

class Compiler {
public:
    Compiler(Names& names, const Options& options) : m_names(names), m_strayWords(options.strayWords)
    {
        if (options.table)
            m_tables.push_back(*options.table);
    }

    Node compile(const Term& term)
    {
        if (term.operation == Operation::Word) {
            std::optional<Node> literal = literalOf(term.text);
            return literal ? *std::move(literal) : nodeOfName(orThrow(m_names.name(term.text, m_tables)), term.text);
        }
        if (!term.table.empty())
            return compileOverTable(term);
        if (term.operation >= Operation::Equal && term.operation <= Operation::AtLeast)
            return compileComparison(term);
        if (term.operation == Operation::Negate)
            if (std::optional<Node> literal = literalOf(term.text))
                return *std::move(literal);
        return withOperands({.operation = term.operation, .text = term.text}, term);
    }

private:
    Node withOperands(Node node, const Term& term)
    {
        for (const Term& operand : term.operands) {
            const Node& added = node.operands.emplace_back(compile(operand));
            if (added.sort != Sort::Number || added.hasFraction)
                throw NameError{Message{"'%1' is not a whole number", added.text}};
        }
        return node;
    }

    Node compileOverTable(const Term& term)
    {
        if (m_tables.size() == mostLevels)
            throw NameError{Message{"'%1' lies within too many other tables", term.text}};
        const std::size_t level = m_tables.size();
        const std::size_t table = orThrow(m_names.table(term.table));
        m_tables.push_back(table);
        Node node = withOperands(
            {.operation = term.operation, .id = table, .level = level, .text = term.text, .table = term.table}, term);
        m_tables.pop_back();
        return node;
    }

    Node compileComparison(const Term& term)
    {
        const Term& left = term.operands.front();
        const Term& right = term.operands.back();
        const bool isNamed = left.operation == Operation::Word && !literalOf(left.text);
        const Name name = isNamed ? orThrow(m_names.name(left.text, m_tables)) : Name{};
        Node node{.operation = term.operation, .text = term.text};
        node.operands.push_back(isNamed ? nodeOfName(name, left.text) : compile(left));
        node.operands.push_back(right.operation == Operation::Word ? compileRight(right, name, left.text)
                                                                   : compile(right));
        // A word of the left is compared by its number, which is quicker than by text.
        if (node.operands.back().isUnordered)
            node.operands.front().sort = Sort::Number;
        if (std::ranges::all_of(node.operands, &Node::hasFraction))
            throw NameError{Message{"'%1' is not a whole number", right.text}};
        return node;
    }

    /// A word that the left can be is that word, whatever else has its name: `idle == ill`.
    Node compileRight(const Term& right, const Name& left, const std::string& leftText)
    {
        if (std::optional<Node> literal = literalOf(right.text))
            return *std::move(literal);
        for (const auto& [word, number] : left.words)
            if (reflect::sameWord(word, right.text))
                return {.isUnordered = true, .number = number, .text = right.text};
        const Result<Name> name = m_names.name(right.text, m_tables);
        if (left.sort != Sort::Number)
            return name && name->sort == left.sort ? nodeOfName(*name, right.text) : plainWord(right.text);
        if (name)
            return nodeOfName(*name, right.text);
        try {
            if (!right.operands.empty())
                return compile(right.operands.front());
            throw NameError{left.words.empty() ? Message(name.error()) : notAWordOf(left, leftText, right.text)};
        } catch (const NameError&) {
            if (m_strayWords == StrayWords::Refuse)
                throw;
            return plainWord(right.text);
        }
    }

    Names& m_names;
    StrayWords m_strayWords;
    std::vector<std::size_t> m_tables;
};

} // namespace

Result<Node> compile(std::string_view text, Names& names, const Options& options)
{
    try {
        Node whole = Compiler(names, options).compile(orThrow(parse(text, options.form)));
        if (whole.hasFraction)
            return Error{"'%1' is not a whole number", whole.text};
        return whole;
    } catch (const NameError& error) {
        return Error{error.message};
    }
}

} // namespace steading::formula
