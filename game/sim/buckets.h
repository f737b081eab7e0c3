// Gives slow-changing objects their turns: a few each tick.
#pragma once

#include "game/world/world.h"

namespace steading {

/// A fixed number, or as many more as it takes to go round so many slots within the bucket's longest round.
std::uint32_t turnsPerTick(Bucket bucket, std::size_t slots);

void runBucket(World& world, Bucket bucket);

} // namespace steading
