// What must be true of every world. An error names the path of the first thing that is wrong: "citizens[3].home ...".
#pragma once

#include "game/base/result.h"
#include "game/world/world.h"

namespace steading {

/// Sizes, ids, kinds, ranges, claims, the conservation of goods, and that nobody stands in a blocked cell. Safe on
/// anything that a file or an edit may hold, so call it before making a world of such a state. No tick and no order
/// may turn a state that it accepts into one that it refuses.
Result<> checkState(const Rules& rules, const State& state);

/// `checkState`, and that `Derived` equals its rebuild.
Result<> checkInvariants(const World& world);

} // namespace steading
