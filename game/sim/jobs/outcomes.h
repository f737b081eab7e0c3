// What each task achieves when its plan comes to `finish`.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Ends the job, then changes the world as it says. A target that has changed meanwhile makes it achieve nothing.
void finishJob(World& world, CitizenId id);

} // namespace steading
