// The order in which a plan's streets grow: the square, the main streets, the shores, and then lanes from the centre
// outwards until no land is far from one. Last come the alleys that cut through long blocks.
#pragma once

#include "game/steward/land/streets/street_plan.h"

namespace steading {

/// The plan must have its centre, its area and its grids, and nothing else yet.
void growStreets(StreetPlan& plan, const Ground& ground, std::uint64_t seed, std::span<const Cell> neighbours);

} // namespace steading
