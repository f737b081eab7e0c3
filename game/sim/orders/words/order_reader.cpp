#include "game/sim/orders/words/order_reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace steading {
namespace {

/// A number that is too large for a cell must stay off the map, and not wrap round onto it.
Cell clampedCell(std::int32_t x, std::int32_t y)
{
    constexpr int furthest = 30'000;
    return Cell::at(std::clamp(x, -furthest, furthest), std::clamp(y, -furthest, furthest));
}

} // namespace

bool OrderReader::accept(std::string_view keyword)
{
    if (m_error)
        return false;
    if (m_words.empty())
        m_completions.emplace_back(keyword);
    const bool found = !m_words.empty() && lowerCase(m_words.front()) == keyword;
    m_words = m_words.subspan(found ? 1 : 0);
    return found;
}

void OrderReader::read(std::int32_t& number)
{
    if (const std::string* word = next())
        number = numberIn(*word, *word);
}

void OrderReader::read(bool& flag)
{
    static const std::array<std::string, 4> answers{"on", "off", "yes", "no"};
    if (const std::optional<std::size_t> answer = readChoice(answers))
        flag = *answer % 2 == 0;
}

void OrderReader::read(Cell& cell)
{
    std::int32_t x = cell.x;
    std::int32_t y = cell.y;
    read(x);
    read(y);
    cell = clampedCell(x, y);
}

void OrderReader::read(Area& area)
{
    read(area.min);
    read(area.max);
}

void OrderReader::read(std::string& text)
{
    for (const std::string* word = next(); word; word = m_words.empty() ? nullptr : next())
        text += (text.empty() ? "" : " ") + *word;
}

void OrderReader::readSize(Cell& size)
{
    const std::string* word = next();
    const std::size_t cross = word ? word->find_first_of("xX") : 0;
    if (!word || cross == std::string::npos)
        return fail(Message{"'%1' is not a size like 9x9", word ? *word : ""});
    const std::int32_t width = numberIn(word->substr(0, cross), *word);
    size = clampedCell(width, numberIn(word->substr(cross + 1), *word));
}

void OrderReader::finish()
{
    if (!m_words.empty())
        fail(Message{"'%1' does not belong here; write: %2 %3", m_words.front(), m_verb.verb, m_verb.usage});
}

void OrderReader::fail(Message mistake)
{
    if (!m_error)
        m_error = Error{std::move(mistake)};
}

const std::string* OrderReader::next()
{
    if (m_words.empty()) {
        if (!m_optional)
            fail(Message{"'%1' needs more; write: %2 %3", m_verb.verb, m_verb.verb, m_verb.usage});
        return nullptr;
    }
    return &std::exchange(m_words, m_words.subspan(1)).front();
}

std::optional<std::size_t> OrderReader::readChoice(std::span<const std::string> known)
{
    if (m_words.empty() && !m_error)
        m_completions.insert(m_completions.end(), known.begin(), known.end());
    const std::string* word = next();
    if (!word)
        return std::nullopt;
    if (const auto found = std::ranges::find(known, lowerCase(*word)); found != known.end())
        return static_cast<std::size_t>(found - known.begin());
    const Message unknown{"unknown word '%1'", *word};
    const std::optional<std::string> meant = suggestion(lowerCase(*word), known);
    fail(meant ? withSuggestion(unknown, meant)
               : Message{"%1; expected one of %2", unknown, fmt::to_string(fmt::join(known, ", "))});
    return std::nullopt;
}

std::int32_t OrderReader::numberIn(std::string_view digits, const std::string& word)
{
    std::int32_t value = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (failure != std::errc() || end != digits.data() + digits.size())
        fail(Message{"'%1' is not a whole number that fits in 32 bits", word});
    return value;
}

} // namespace steading
