#include "game/base/text.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace steading {
namespace {

bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}
char toLower(char c)
{
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j)
            diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1])}));
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), toLower);
    return lower;
}

std::string snakeCase(std::string_view name)
{
    std::string key;
    for (const char letter : name) {
        if (isUpper(letter) && !key.empty())
            key += '_';
        key += toLower(letter);
    }
    return key;
}

std::optional<std::string> suggestion(std::string_view word, std::span<const std::string> known)
{
    const std::string* best = nullptr;
    std::size_t least = std::min<std::size_t>(3, word.size());
    for (const std::string& candidate : known) {
        if (word.size() > candidate.size() + least)
            continue;
        if (const std::size_t distance = editDistance(word, candidate); distance < least) {
            least = distance;
            best = &candidate;
        }
    }
    return best ? std::optional(*best) : std::nullopt;
}

Message withSuggestion(const Message& mistake, const std::optional<std::string>& meant)
{
    return meant ? Message{"%1; did you mean '%2'?", mistake, *meant} : mistake;
}

} // namespace steading
