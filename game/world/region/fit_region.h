// Gives a town's region the neighbours and the lengths that its rules declare.
#pragma once

#include "game/world/state/region.h"

namespace steading {

/// For each place that has no neighbour, the seed draws one. Those that are there already stay.
void fitRegion(Region& region, const Rules& rules, std::uint64_t seed);

} // namespace steading
