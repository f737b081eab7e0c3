// A copy of the town that lives on beside it, and so shows what may come and not what will.
#pragma once

#include "game/world/world.h"

namespace steading::analysis {

/// With every random stream reseeded. The same state and `run` always have the same other luck.
State reseeded(State state, std::uint32_t run);

/// The same with no new omens, for what a player is shown of the future.
World underOtherLuck(std::shared_ptr<const Rules> rules, State state, std::uint32_t run = 0);

/// Runs a tick, after the steward's orders if it is on.
void playTick(World& world, bool steward);

} // namespace steading::analysis
