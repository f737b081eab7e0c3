// Whether a household is on its way up.
#pragma once

#include "game/base/describe.h"

namespace steading {

/// Why it is not, in the order in which each is looked for.
STEADING_ENUM(Ascent, Rising, AtTheTop, Held, NeedsRank, HomeCannotRise, Wanting, Rebuilding);

} // namespace steading
