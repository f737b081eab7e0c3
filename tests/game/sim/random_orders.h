// Orders drawn by chance, for tests that must hold whatever a player does.
#pragma once

#include "game/sim/orders/orders.h"

namespace steading {

/// One that the world accepts, about the land or a setting. Most fall in and around the town.
Command randomOrder(const World& world, RandomStream& random);

/// How many rounds a test of chance runs: `usual`, times STEADING_ROUNDS if that is set.
int roundsToRun(int usual);

} // namespace steading
