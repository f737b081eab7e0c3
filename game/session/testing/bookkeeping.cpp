#include "game/session/testing/bookkeeping.h"

#include <algorithm>
#include <string>

namespace steading::session {
namespace {

std::string withoutIndexes(std::string_view path)
{
    std::string shape;
    for (const char letter : path)
        if (!shape.ends_with('[') || letter == ']')
            shape += letter;
    return shape;
}

bool liesIn(std::string_view path, std::string_view whole)
{
    return path.starts_with(whole) &&
           (path.size() == whole.size() || path[whole.size()] == '.' || path[whole.size()] == '[');
}

} // namespace

bool isBookkeeping(std::string_view path)
{
    const std::string shape = withoutIndexes(path);
    const std::size_t tableEnd = shape.find_first_of(".[");
    const bool ofTable = tableEnd != std::string::npos && shape[tableEnd] == '.';
    const auto holdsPart = [&](std::string_view part) {
        return liesIn(std::string_view(shape).substr(tableEnd + 1), part);
    };
    return std::ranges::any_of(bookkeepingPaths, [&](std::string_view whole) { return liesIn(shape, whole); }) ||
           (ofTable && std::ranges::any_of(poolBookkeeping, holdsPart));
}

} // namespace steading::session
