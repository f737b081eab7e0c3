#include "game/runtime/script/step_reader.h"

#include "game/base/text.h"
#include "game/reflect/query/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <limits>

namespace steading::runtime {

const std::string& StepReader::word(std::string_view what)
{
    if (atEnd())
        throw Mistake{fmt::format("{} must follow '{}'", what, m_words.back())};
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
    const std::string wanted = fmt::format("one of {}", fmt::join(keywords.begin(), keywords.end(), ", "));
    throw Mistake{fmt::format("'{}' is not {}", word(wanted), wanted)};
}

std::uint32_t StepReader::count(std::string_view what)
{
    constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
    const std::string& text = word(what);
    const auto number = reflect::parseInteger(text);
    if (!number || *number < 0 || *number > most)
        throw Mistake{fmt::format("'{}' is not {}: that is a whole number from 0 to {}", text, what, most)};
    return static_cast<std::uint32_t>(*number);
}

double StepReader::number(std::string_view what)
{
    const std::string& text = word(what);
    const auto number = reflect::parseNumber(text);
    if (!number || std::abs(*number) > std::numeric_limits<std::int32_t>::max())
        throw Mistake{fmt::format("'{}' is not {}", text, what)};
    return *number;
}

std::string StepReader::rest(std::string_view what)
{
    std::string text = word(what);
    while (!atEnd())
        text += ' ' + word(what);
    return text;
}

void StepReader::finish() const
{
    if (!atEnd())
        throw Mistake{fmt::format("'{}' is more than '{}' takes", m_words[m_next], m_words.front())};
}

} // namespace steading::runtime
