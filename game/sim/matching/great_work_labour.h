// Work on a great work. Builders and labourers alike take it up, once nothing else needs them.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

/// Brings materials to one, or else helps to lay its present course.
bool seekGreatWork(Seeker& seeker);

} // namespace steading
