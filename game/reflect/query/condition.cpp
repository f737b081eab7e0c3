#include "game/reflect/query/condition.h"

#include "game/base/text.h"
#include "game/reflect/query/words.h"

#include <algorithm>
#include <array>

namespace steading::reflect {
namespace {

constexpr std::string_view signs = "<>=!";
constexpr std::string_view wordEnds = "<>=!() \t";

/// Bounds the recursion of both the parser and the evaluation.
constexpr std::size_t mostTokens = 512;

struct SyntaxError {
    Message message;
};

std::size_t tokenLength(std::string_view text)
{
    if (text.front() == '(' || text.front() == ')') {
        return 1;
    }
    if (text.front() == '"') {
        return std::min(text.find('"', 1), text.size() - 1) + 1;
    }
    const bool isSign = signs.find(text.front()) != std::string_view::npos;
    return std::min(isSign ? text.find_first_not_of(signs) : text.find_first_of(wordEnds), text.size());
}

std::vector<std::string_view> tokenize(std::string_view text)
{
    std::vector<std::string_view> tokens;
    while (text.find_first_not_of(" \t") != std::string_view::npos) {
        text.remove_prefix(text.find_first_not_of(" \t"));
        tokens.push_back(text.substr(0, tokenLength(text)));
        text.remove_prefix(tokens.back().size());
    }
    return tokens;
}

std::string unquoted(std::string_view word)
{
    const bool quoted = word.size() >= 2 && word.starts_with('"') && word.ends_with('"');
    return std::string(quoted ? word.substr(1, word.size() - 2) : word);
}

} // namespace

class Condition::Parser {
public:
    explicit Parser(std::string_view text) : m_tokens(tokenize(text)) {}

    std::vector<Node> parse()
    {
        if (m_tokens.size() > mostTokens) {
            throw SyntaxError{Message{"the condition is too long"}};
        }
        parseOr();
        if (m_next < m_tokens.size()) {
            unexpected(Message{"'and' or 'or'"});
        }
        return std::move(m_nodes);
    }

private:
    [[noreturn]] void unexpected(const Message& wanted) const
    {
        if (m_next < m_tokens.size()) {
            throw SyntaxError{Message{"expected %1, not '%2'", wanted, m_tokens[m_next]}};
        }
        const std::string_view last = m_tokens.empty() ? "" : m_tokens.back();
        throw SyntaxError{Message{"expected %1 after '%2'", wanted, last}};
    }

    bool accept(std::string_view token)
    {
        const bool found = m_next < m_tokens.size() && lowerCase(m_tokens[m_next]) == token;
        m_next += found ? 1 : 0;
        return found;
    }

    std::string_view takeWord(const Message& wanted)
    {
        if (m_next == m_tokens.size() || wordEnds.find(m_tokens[m_next].front()) != std::string_view::npos) {
            unexpected(wanted);
        }
        return m_tokens[m_next++];
    }

    std::size_t add(Node node)
    {
        m_nodes.push_back(std::move(node));
        return m_nodes.size() - 1;
    }

    std::size_t parseOr()
    {
        std::size_t left = parseAnd();
        while (accept("or") || accept("||")) {
            left = add({Operator::Or, left, parseAnd(), {}, {}});
        }
        return left;
    }

    std::size_t parseAnd()
    {
        std::size_t left = parseTerm();
        while (accept("and") || accept("&&")) {
            left = add({Operator::And, left, parseTerm(), {}, {}});
        }
        return left;
    }

    std::size_t parseTerm()
    {
        if (accept("not")) {
            return add({Operator::Not, parseTerm(), 0, {}, {}});
        }
        if (accept("(")) {
            const std::size_t inner = parseOr();
            if (!accept(")")) {
                unexpected(Message::verbatim("')'"));
            }
            return inner;
        }
        const std::string_view name = takeWord(Message{"a field"});
        const Operator operation = parseSign();
        const std::string_view word = takeWord(Message{"a value"});
        return add({operation, 0, 0, std::string(name), {parseNumber(word), unquoted(word)}});
    }

    Operator parseSign()
    {
        static constexpr std::array<std::pair<std::string_view, Operator>, 7> known{{
            {"==", Operator::Equal},
            {"=", Operator::Equal},
            {"!=", Operator::Unequal},
            {"<", Operator::Less},
            {"<=", Operator::AtMost},
            {">", Operator::Greater},
            {">=", Operator::AtLeast},
        }};
        for (const auto& [sign, operation] : known) {
            if (accept(sign)) {
                return operation;
            }
        }
        unexpected(Message{"one of == != < <= > >="});
    }

    std::vector<std::string_view> m_tokens;
    std::size_t m_next = 0;
    std::vector<Node> m_nodes;
};

Result<Condition> Condition::parse(std::string_view text)
{
    try {
        Condition condition;
        condition.m_nodes = Parser(text).parse();
        return condition;
    } catch (const SyntaxError& error) {
        return Error{error.message};
    }
}

bool Condition::isOne(std::string_view text)
{
    return text.find_first_of(signs) != std::string_view::npos;
}

bool Condition::holds(const Lookup& lookup) const
{
    return !m_nodes.empty() && holds(m_nodes.back(), lookup);
}

std::vector<std::string> Condition::names() const
{
    std::vector<std::string> names;
    for (const Node& node : m_nodes) {
        if (!node.name.empty()) {
            names.push_back(node.name);
        }
    }
    return names;
}

std::vector<Reading> Condition::operands() const
{
    std::vector<Reading> operands;
    for (const Node& node : m_nodes)
        if (!node.name.empty())
            operands.push_back(node.operand);
    return operands;
}

bool Condition::holds(const Node& node, const Lookup& lookup) const
{
    switch (node.operation) {
    case Operator::Or:
        return holds(m_nodes[node.first], lookup) || holds(m_nodes[node.second], lookup);
    case Operator::And:
        return holds(m_nodes[node.first], lookup) && holds(m_nodes[node.second], lookup);
    case Operator::Not:
        return !holds(m_nodes[node.first], lookup);
    default:
        return compare(node, lookup);
    }
}

bool Condition::compare(const Node& node, const Lookup& lookup)
{
    const std::optional<Reading> left = lookup(node.name);
    if (!left) {
        return false;
    }
    const Reading right = node.operand.number ? node.operand : lookup(node.operand.text).value_or(node.operand);
    std::partial_ordering order = std::partial_ordering::unordered;
    if (left->number && right.number) {
        order = *left->number <=> *right.number;
    } else if (sameWord(left->text, right.text)) {
        order = std::partial_ordering::equivalent;
    }
    switch (node.operation) {
    case Operator::Equal:
        return std::is_eq(order);
    case Operator::Less:
        return std::is_lt(order);
    case Operator::AtMost:
        return std::is_lteq(order);
    case Operator::Greater:
        return std::is_gt(order);
    case Operator::AtLeast:
        return std::is_gteq(order);
    default:
        return !std::is_eq(order);
    }
}

} // namespace steading::reflect
