// Roads being laid and taken up, a cell at a time.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Null where there is none. The cell must be on the map.
const Roadwork* roadworkAt(const World& world, Cell cell);

/// Whether the cell is part of a bridge that is to be taken up.
bool isCondemnedBridge(const World& world, Cell cell);

/// Lays or takes up the road, unless it is a bridge that someone still needs. Nobody may have a claim on the roadwork.
void finishRoadwork(World& world, RoadworkId id);

/// Calls off the roadwork on a cell, and the clearing that it asked for.
void cancelRoadwork(World& world, Cell cell);

} // namespace steading
