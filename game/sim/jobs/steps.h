// Carries out job plans, verb by verb.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Wakes the citizens whose leg or step ends on this tick, and takes each on to the next thing that takes time.
void wakeCitizens(World& world);

} // namespace steading
