#include "game/script/step_reader.h"

#include "game/base/text.h"
#include "game/reflect/query/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <limits>

namespace steading::script {

const std::string& StepReader::word(const Message& what)
{
    if (atEnd())
        throw ScriptError{Message{"%1 must follow '%2'", what, m_words.back()}};
    return m_words[m_next++];
}

bool StepReader::accept(std::string_view keyword)
{
    const bool found = !atEnd() && lowerCase(m_words[m_next]) == keyword;
    m_next += found ? 1 : 0;
    return found;
}

std::size_t StepReader::choice(std::initializer_list<std::string_view> keywords)
{
    for (std::size_t index = 0; index < keywords.size(); ++index)
        if (accept(keywords.begin()[index]))
            return index;
    const Message wanted{"one of %1", fmt::to_string(fmt::join(keywords.begin(), keywords.end(), ", "))};
    throw ScriptError{Message{"'%1' is not %2", word(wanted), wanted}};
}

std::uint32_t StepReader::count(const Message& what)
{
    constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
    const std::string& text = word(what);
    const auto number = reflect::parseInteger(text);
    if (!number || *number < 0 || *number > most)
        throw ScriptError{Message{"'%1' is not %2: that is a whole number from 0 to %3", text, what, most}};
    return static_cast<std::uint32_t>(*number);
}

double StepReader::number(const Message& what)
{
    const std::string& text = word(what);
    const auto number = reflect::parseNumber(text);
    if (!number || std::abs(*number) > std::numeric_limits<std::int32_t>::max())
        throw ScriptError{Message{"'%1' is not %2", text, what}};
    return *number;
}

std::string StepReader::rest(const Message& what)
{
    std::string text = word(what);
    while (!atEnd())
        text += ' ' + word(what);
    return text;
}

std::string StepReader::upToLast(std::string_view keyword, const Message& what)
{
    std::string text = word(what);
    std::size_t after = m_words.size();
    while (after > m_next && lowerCase(m_words[after - 1]) != keyword)
        --after;
    if (after == m_next)
        throw ScriptError{Message{"'%1' and a length of time must follow the condition", keyword}};
    while (m_next + 1 < after)
        text += ' ' + word(what);
    m_next = after;
    return text;
}

void StepReader::finish() const
{
    if (!atEnd())
        throw ScriptError{Message{"'%1' is more than '%2' takes", m_words[m_next], m_words.front()}};
}

} // namespace steading::script
