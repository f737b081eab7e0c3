// Iterations with chosen times, so that tests of what is done with timings need no clock.
#pragma once

#include "game/profile/recording.h"

namespace steading::profile {

struct MadeUpUpdate {
    double walkingUs = 10;
    double growingUs = 5;
    int steps = 3;
    int population = 30;
};

/// Adds updates of one tick each, 1/60 s apart, with the phases "walking" and "growing" and the counter "steps".
void addUpdates(Recording& recording, int count, const MadeUpUpdate& update = {});

[[nodiscard]] Profile profileOf(const Recording& recording);

} // namespace steading::profile
