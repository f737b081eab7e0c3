// Festivals: each begins with its month, and at its end is paid for, and counts, by how many came.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second.
void updateFestivals(World& world);

} // namespace steading
