// Skill comes with the seasons spent in one trade.
#pragma once

#include "game/world/world.h"

namespace steading {

constexpr int seasonsPerYear = 4;
constexpr Ticks practicePeriod = ticksPerYear / seasonsPerYear;

/// Call once a `practicePeriod`. Labourers keep what skill they have. Someone in another trade forgets theirs within a
/// year, and then begins to learn the new one.
void practise(World& world, CitizenId id);

} // namespace steading
