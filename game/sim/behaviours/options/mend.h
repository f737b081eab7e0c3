// A builder's visit to a worn building, with an armful of one of its materials.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

bool seekMending(Seeker& seeker);

} // namespace steading
