// Gives slow-changing objects their turns: a fixed number each tick, however many there are.
#pragma once

#include "game/world/world.h"

namespace steading {

void runBucket(World& world, Bucket bucket);

} // namespace steading
