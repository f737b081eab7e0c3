#include "game/reflect/query/words.h"

#include "game/base/numbers.h"

#include <cmath>

namespace steading::reflect {
namespace {

char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

void skipUnderscores(std::string_view& text)
{
    while (text.starts_with('_')) {
        text.remove_prefix(1);
    }
}

} // namespace

bool sameWord(std::string_view a, std::string_view b)
{
    for (;; a.remove_prefix(1), b.remove_prefix(1)) {
        skipUnderscores(a);
        skipUnderscores(b);
        if (a.empty() || b.empty() || lower(a.front()) != lower(b.front())) {
            return a.empty() && b.empty();
        }
    }
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    return numberFrom<std::int64_t>(text);
}

std::optional<double> parseNumber(std::string_view text)
{
    const auto number = numberFrom<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

} // namespace steading::reflect
