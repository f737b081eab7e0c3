// What stands in the way of a site or a road, and must go first.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Whether something stands on the cell that takes work to remove.
bool needsClearing(const World& world, Cell cell);

/// Marks it, if so, ahead of other clearing; or takes the mark off again.
void markInTheWay(World& world, Cell cell, bool marked);

} // namespace steading
