#include "game/rules/formula/syntax.h"

#include "game/base/text.h"
#include "game/rules/formula/scanner.h"

#include <algorithm>
#include <array>
#include <utility>

namespace steading::formula {
namespace {

/// Bounds the recursion of the parser, and of all that walks its terms.
constexpr int mostParts = 768;

constexpr std::array<std::pair<std::string_view, Operation>, 7> comparisons{{
    {"==", Operation::Equal},
    {"=", Operation::Equal},
    {"!=", Operation::Unequal},
    {"<", Operation::Less},
    {"<=", Operation::AtMost},
    {">", Operation::Greater},
    {">=", Operation::AtLeast},
}};

constexpr std::array<std::pair<std::string_view, Operation>, 4> functions{{
    {"any", Operation::Any},
    {"all", Operation::All},
    {"count", Operation::Count},
    {"sum", Operation::Sum},
}};

struct SyntaxError {
    Message message;
};

Term wordOf(std::string_view token)
{
    const bool quoted = token.size() >= 2 && token.starts_with('"') && token.ends_with('"');
    return {.text = std::string(quoted ? token.substr(1, token.size() - 2) : token)};
}

class Parser {
public:
    explicit Parser(std::string_view text) : m_in(text) {}

    Term parseWhole(Form form)
    {
        Term whole = form == Form::Test ? test(parseOr()) : parseOr();
        if (!m_in.atEnd())
            unexpected(isTest(whole.operation) ? Message{"'and' or 'or'"} : Message{"one of == != < <= > >="});
        return whole;
    }

private:
    [[noreturn]] void unexpected(const Message& wanted) const
    {
        throw SyntaxError{m_in.atEnd() ? Message{"expected %1 after '%2'", wanted, m_in.lastTaken()}
                                       : Message{"expected %1, not '%2'", wanted, m_in.nextToken()}};
    }

    /// Of a term that has just been read.
    Term test(Term term) const
    {
        if (!isTest(term.operation))
            unexpected(Message{"one of == != < <= > >="});
        return term;
    }

    static Term amount(Term term)
    {
        if (isTest(term.operation))
            throw SyntaxError{Message{"'%1' is true or false, and no number", term.text}};
        return term;
    }

    void countPart()
    {
        if (++m_parts > mostParts)
            throw SyntaxError{Message{"the condition is too long"}};
    }

    template <class... Terms>
    Term join(Operation operation, const Scanner& start, Terms... operands) const
    {
        Term term{operation, std::string(m_in.takenSince(start))};
        (term.operands.push_back(std::move(operands)), ...);
        return term;
    }

    bool nextIs(std::string_view word, std::string_view sign) const
    {
        return lowerCase(m_in.nextToken()) == word || m_in.nextToken() == sign;
    }

    Term parseChain(Operation operation, std::string_view word, std::string_view sign, Term (Parser::*parsePart)())
    {
        const Scanner start = m_in;
        Term left = (this->*parsePart)();
        while (nextIs(word, sign)) {
            left = test(std::move(left));
            m_in.take(m_in.nextToken().size());
            left = join(operation, start, std::move(left), test((this->*parsePart)()));
        }
        return left;
    }

    Term parseOr() { return parseChain(Operation::Or, "or", "||", &Parser::parseAnd); }
    Term parseAnd() { return parseChain(Operation::And, "and", "&&", &Parser::parseNot); }

    Term parseNot()
    {
        const Scanner start = m_in;
        countPart();
        return m_in.acceptToken("not") ? join(Operation::Not, start, test(parseNot())) : parseComparison();
    }

    Term parseComparison()
    {
        const Scanner start = m_in;
        Term left = parseSum(Message{"a field"});
        for (const auto& [sign, operation] : comparisons)
            if (!isTest(left.operation) && m_in.acceptToken(sign))
                return join(operation, start, std::move(left), parseRight());
        return left;
    }

    bool nextIsTheWholeRight() const
    {
        Scanner ahead = m_in;
        ahead.take(ahead.nextToken().size());
        constexpr std::array<std::string_view, 6> ends{"", ")", "and", "&&", "or", "||"};
        return m_in.nextIsAWord() && std::ranges::count(ends, lowerCase(ahead.nextToken())) > 0;
    }

    Term parseRight()
    {
        if (!nextIsTheWholeRight())
            return amount(parseSum(Message{"a value"}));
        const std::string_view token = m_in.take(m_in.nextToken().size());
        Term word = wordOf(token);
        if (auto sum = parse(token, Form::TestOrAmount); sum && sum->operation != Operation::Word)
            word.operands.push_back(*std::move(sum));
        return word;
    }

    Term parseSum(const Message& wanted)
    {
        const Scanner start = m_in;
        Term left = parseSigned(wanted);
        for (;;) {
            const bool adds = m_in.acceptLetter('+');
            if (!adds && !m_in.acceptLetter('-'))
                return left;
            Term right = amount(parseSigned(Message{"a value"}));
            left = join(adds ? Operation::Add : Operation::Subtract, start, amount(std::move(left)), std::move(right));
        }
    }

    Term parseSigned(const Message& wanted)
    {
        const Scanner start = m_in;
        countPart();
        if (m_in.acceptLetter('-'))
            return join(Operation::Negate, start, amount(parseSigned(Message{"a value"})));
        if (m_in.acceptLetter('('))
            return closed(parseOr());
        const std::string_view name = takeName(wanted);
        if (!m_in.acceptLetter('('))
            return wordOf(name);
        Term call = closed(parseCall(name));
        call.text = m_in.takenSince(start);
        return call;
    }

    std::string_view takeName(const Message& wanted)
    {
        if (m_in.nextName().empty())
            unexpected(wanted);
        return m_in.take(m_in.nextName().size());
    }

    Term closed(Term inner)
    {
        if (!m_in.acceptLetter(')'))
            unexpected(Message::verbatim("')'"));
        return inner;
    }

    bool acceptComma() { return m_in.acceptLetter(',') || m_in.acceptToken("where"); }

    Term parseCall(std::string_view name)
    {
        const auto* const known =
            std::ranges::find(functions, lowerCase(name), [](const auto& one) { return one.first; });
        if (known == functions.end())
            throw SyntaxError{Message{"'%1' is not one of %2", name, "any, all, count, sum"}};
        Term call{.operation = known->second, .table = std::string(takeName(Message{"a table"}))};
        if (call.operation != Operation::Count && !acceptComma())
            unexpected(Message::verbatim("','"));
        if (call.operation == Operation::Sum)
            call.operands.push_back(amount(parseSum(Message{"a field"})));
        if (isTest(call.operation) || acceptComma())
            call.operands.push_back(test(parseOr()));
        return call;
    }

    Scanner m_in;
    int m_parts = 0;
};

} // namespace

Result<Term> parse(std::string_view text, Form form)
{
    try {
        return Parser(text).parseWhole(form);
    } catch (const SyntaxError& error) {
        return Error{error.message};
    }
}

bool looksLikeATest(std::string_view text)
{
    const std::string lower = lowerCase(text);
    return lower.find_first_of("<>=!") != std::string::npos || lower.starts_with("any(") || lower.starts_with("all(");
}

} // namespace steading::formula
