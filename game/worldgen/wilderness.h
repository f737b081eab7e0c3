// What grows and lives on the land before anyone comes.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Trees in groves, wild food and herbs under them, outcrops of stone and iron, deer and fish.
void growWilderness(World& world, RandomStream& random);

/// Adds trees to the woods, closer than they would seed themselves, until there are so many features.
void thickenWoods(World& world, RandomStream& random, std::size_t features);

} // namespace steading
