// The gardens and ornaments of a ready-made town.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Gives each household the surroundings that it wants, where there is room. Call it once all else stands, and the
/// households have their standings.
void layOutGardens(World& world);

} // namespace steading
