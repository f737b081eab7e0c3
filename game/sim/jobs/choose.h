// What a citizen does next: the first of the rules' priorities that is for them and finds a job.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Begins the most pressing job there is. Whoever finds only a way to pass the time is left with the reason.
void chooseJob(World& world, CitizenId id);

} // namespace steading
