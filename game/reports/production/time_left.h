// How long the town's stock would last if no more came in. Times are in whole quarters of a month, rounded down.
#pragma once

#include "game/world/world.h"

#include <optional>

namespace steading::reports {

/// Any longer time is given as this.
constexpr Ticks longestTimeLeft = 10 * ticksPerYear;

/// Of all food, at what its people eat; or of all fuel, at what its hearths burn in each coming month of a usual year
/// and what its workshops have been taking. None for another use, or if nothing uses it up.
std::optional<Ticks> timeLeftOf(const World& world, Use use);

/// Of one good, if each coming month uses and loses what that month last did. None if none of them did.
std::optional<Ticks> timeLeftOf(const World& world, GoodKind good);

} // namespace steading::reports
