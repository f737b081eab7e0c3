// What a building gives off, and how that fades with distance and is carried by the wind. The simulation and the
// window's ghost share it, so that they cannot disagree.
#pragma once

#include "game/base/cell.h"
#include "game/base/describe.h"

#include <array>
#include <cstdint>

namespace steading {

/// All but `Beauty` are nuisances.
STEADING_ENUM(Sense, Beauty, Smoke, Stench, Noise);
constexpr std::array<Sense, enumSize<Sense>> allSenses{Sense::Beauty, Sense::Smoke, Sense::Stench, Sense::Noise};

struct Emitted {
    int points = 0;  ///< At its middle.
    int reach = 0;   ///< In cells from there, across the wind.
    int carry = 100; ///< Percent of that reach downwind. Upwind it is shortened by the same factor.

    /// In cells, whatever the wind.
    [[nodiscard]] constexpr int furthest() const { return reach * carry / 100; }
};

/// By `Sense`.
using Emissions = std::array<Emitted, enumSize<Sense>>;

/// Points are summed in hundredths, so that many faint sources count for something.
constexpr int partsOfAPoint = 100;

/// What is felt `offset` away from the source, in `partsOfAPoint`. `wind` is one of `neighbourSteps`.
constexpr int feltAt(Emitted emitted, Cell offset, Cell wind)
{
    const std::int64_t along = offset.x * wind.x + offset.y * wind.y;
    const std::int64_t across = std::int64_t{offset.x * wind.y - offset.y * wind.x} * 100;
    const std::int64_t stretched = along > 0 ? along * 10'000 / emitted.carry : along * emitted.carry;
    const std::int64_t limit = std::int64_t{emitted.reach} * emitted.reach * squaredDistance(wind, {}) * 10'000;
    const std::int64_t left = limit - stretched * stretched - across * across;
    return left > 0 ? static_cast<int>(left * emitted.points * partsOfAPoint / limit) : 0;
}

} // namespace steading
