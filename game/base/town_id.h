// What tells one founding from another, even of the same seed and name. It keys a town's saves, and is no part of
// `State`, so two foundings of one seed still have one hash.
#pragma once

#include <compare>
#include <cstdint>

namespace steading {

/// Zero is none: the summaries of format 1 have no id.
struct TownId {
    using Representation = std::uint64_t;

    Representation value = 0;

    constexpr explicit operator bool() const { return value != 0; }
    constexpr auto operator<=>(const TownId&) const = default;
};

} // namespace steading
