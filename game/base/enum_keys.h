// The keys by which rules, scripts and JSON name the values of a described enum: `OldAge` is "old_age".
#pragma once

#include "game/base/describe.h"
#include "game/base/text.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace steading {

/// Every key, in the order of the values. They live as long as the program.
template <DescribedEnum E>
const std::array<std::string, enumSize<E>>& enumKeys()
{
    static const auto keys = [] {
        std::array<std::string, enumSize<E>> all;
        std::ranges::transform(enumeratorNames<E>(), all.begin(), snakeCase);
        return all;
    }();
    return keys;
}

template <DescribedEnum E>
std::string_view enumKey(E value)
{
    return indexOf(value) < enumSize<E> ? std::string_view(enumKeys<E>()[indexOf(value)]) : "?";
}

template <DescribedEnum E>
std::optional<E> enumFromKey(std::string_view key)
{
    for (std::size_t i = 0; i < enumSize<E>; ++i)
        if (enumKeys<E>()[i] == key)
            return static_cast<E>(i);
    return std::nullopt;
}

} // namespace steading
