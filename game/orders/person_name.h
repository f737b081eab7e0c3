// Spells out a person's name from the rules' lists.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace steading {

/// Numbers past the end of the list go round it again with a second name, so that a large family has names to spare.
inline std::string givenName(const std::vector<std::string>& names, std::size_t number)
{
    constexpr std::size_t stride = 7;
    if (names.empty())
        return {};
    const std::string& first = names[number % names.size()];
    const std::size_t lap = number / names.size();
    return lap == 0 ? first : first + ' ' + names[(number + lap * stride) % names.size()];
}

} // namespace steading
