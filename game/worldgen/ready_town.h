// A working town made at a stroke: districts on the steward's street grid, each with its own homes, stores, farmland
// and trades, so that no walk is long however large the town.
#pragma once

#include "game/base/result.h"
#include "game/world/world.h"

#include <functional>

namespace steading {

/// Fails if the land or the rules leave no room for a single home, or if `onDistrict` does, which is told the
/// percentage built.
Result<> buildTown(World& world, int people, RandomStream& random, const std::function<Result<>(int)>& onDistrict);

} // namespace steading
