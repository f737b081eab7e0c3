// Tells the `SiteMemory` of each edit that bears on where a building may go.
#pragma once

#include "game/world/world.h"

namespace steading {

void noteLocalChange(World& world, Area area);

/// Call before the area is opened.
void noteFreeing(World& world, Area area);

} // namespace steading
