// The wells that a ready-made town needs beyond those of its districts.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Digs one beside each home whose standing wants one and has none in reach, where there is room. Call it once the
/// households have their standings.
void digMissingWells(World& world);

} // namespace steading
