// Meeting the needs that are not vital.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

bool seekComfort(Seeker& seeker);

} // namespace steading
