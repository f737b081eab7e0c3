// Deer and fish: they wander, breed, can be hunted out, and come back slowly.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

namespace steading {

/// Once in a `herdStride`.
void updateHerd(World& world, HerdId id, const Elapsed& elapsed);

/// Whether the town has spread over its range, which it then leaves.
bool isCrowdedOut(const World& world, const Herd& herd);

/// The thinner a herd, the more often the hunter comes home with nothing.
bool tryCatch(World& world, HerdId id);

} // namespace steading
