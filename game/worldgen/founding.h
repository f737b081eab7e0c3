// The first state of a world: bare land, and the founders with their cart.
#pragma once

#include "game/worldgen/start.h"

namespace steading {

/// Tick 0 on the rules' ground, with nothing and nobody on it.
World emptyWorld(std::shared_ptr<const Rules> rules, const Start& start, Cell centre);

/// Gives the town the seeds of a start, and then draws what its valley holds. `addFounders` does this itself.
void endowValley(World& world, StartKind start);

void addFounders(World& world, StartKind kind);

} // namespace steading
