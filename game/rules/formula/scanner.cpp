#include "game/rules/formula/scanner.h"

#include "game/base/numbers.h"
#include "game/base/text.h"

#include <algorithm>

namespace steading::formula {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view signs = "<>=!";
constexpr std::string_view wordEnds = "<>=!() \t\r\n";

std::string_view withoutLeadingBlanks(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

/// "1e", to which a sign would belong.
bool awaitsExponent(std::string_view text)
{
    return (text.ends_with('e') || text.ends_with('E')) && numberFrom<std::uint64_t>(text.substr(0, 1));
}

} // namespace

Scanner::Scanner(std::string_view text) : m_rest(withoutLeadingBlanks(text)), m_last(m_rest.substr(0, 0)) {}

std::string_view Scanner::nextToken() const
{
    if (atEnd() || m_rest.front() == '(' || m_rest.front() == ')')
        return m_rest.substr(0, 1);
    if (m_rest.front() == '"')
        return m_rest.substr(0, std::min(m_rest.find('"', 1), m_rest.size() - 1) + 1);
    const bool isSign = signs.find(m_rest.front()) != std::string_view::npos;
    return m_rest.substr(0, isSign ? m_rest.find_first_not_of(signs) : m_rest.find_first_of(wordEnds));
}

bool Scanner::nextIsAWord() const
{
    return !atEnd() && wordEnds.find(m_rest.front()) == std::string_view::npos;
}

std::string_view Scanner::nextName() const
{
    const std::string_view token = nextIsAWord() ? nextToken() : std::string_view();
    if (token.starts_with('"'))
        return token;
    bool inIndex = false;
    for (std::size_t at = 0; at < token.size(); ++at) {
        const char letter = token[at];
        inIndex = letter == '[' || (inIndex && letter != ']');
        const bool isOperator = (letter == '+' || letter == '-') && !awaitsExponent(token.substr(0, at));
        if (!inIndex && (isOperator || letter == ','))
            return token.substr(0, at);
    }
    return token;
}

std::string_view Scanner::take(std::size_t length)
{
    m_last = m_rest.substr(0, length);
    m_rest = withoutLeadingBlanks(m_rest.substr(length));
    return m_last;
}

bool Scanner::acceptToken(std::string_view token)
{
    return lowerCase(nextToken()) == token && !take(token.size()).empty();
}

bool Scanner::acceptLetter(char letter)
{
    return m_rest.starts_with(letter) && !take(1).empty();
}

std::string_view Scanner::takenSince(const Scanner& earlier) const
{
    return {earlier.m_rest.begin(), std::max(earlier.m_rest.begin(), m_last.end())};
}

} // namespace steading::formula
