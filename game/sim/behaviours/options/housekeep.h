// Fetching fuel and food for one's own home.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

bool seekHousekeeping(Seeker& seeker);

} // namespace steading
