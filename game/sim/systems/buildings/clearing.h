// What stands in the way of a site or a road, and must go first.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Whether something stands on the cell that takes work to remove.
bool needsClearing(const World& world, Cell cell);

/// The feature on a cell, if it is of the wanted sort and no site or road has already marked it.
const Feature* clearable(const World& world, Cell cell, Clearable what);

/// Marks what needs clearing, ahead of other clearing; or takes the mark off again.
void markInTheWay(World& world, Cell cell, bool marked);
void markInTheWay(World& world, const Footprint& footprint, bool marked);

} // namespace steading
