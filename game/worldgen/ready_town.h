// A working town made at a stroke: districts on the steward's street grid, each with its own homes, stores, farmland
// and trades, so that no walk is long however large the town.
#pragma once

#include "game/base/result.h"
#include "game/world/world.h"

namespace steading {

/// Fails if the land or the rules leave no room for a single home.
Result<> buildTown(World& world, int people, RandomStream& random);

} // namespace steading
