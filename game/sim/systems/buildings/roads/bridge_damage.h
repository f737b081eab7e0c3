// What fire and flood do to a timber bridge. A broken one is slow to cross but never gone, so nobody is cut off.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Whether the cell is part of a fragile bridge that is whole, and is not being taken up.
bool canBreakBridge(const World& world, Cell cell);

/// Leaves a wreck on such a cell, and orders it mended first of all. A better bridge that is on order serves for that.
void breakBridge(World& world, Cell cell);

} // namespace steading
