// Where the town should have a bridge, among the crossings of its plan of streets.
#pragma once

#include "game/steward/land/streets/street_plan.h"
#include "game/world/world.h"

namespace steading {

/// The nearest that leads to land which cannot be walked to, if the town has grown enough to need that. Else, one that
/// would save people more walking than it is worth: that is costly to ask, so each `turn` asks it of one. Null if none.
const Street* crossingWorthABridge(const World& world, std::uint64_t turn);

} // namespace steading
