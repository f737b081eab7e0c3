// The centre line of a road that follows no curve, guessed from its cells: a staircase becomes the slanting line that
// it stands for, and a true corner stays a corner.
#pragma once

#include "game/base/geometry/curve.h"
#include "game/world/world.h"

namespace steading {

/// It depends on the roads up to this many cells away.
constexpr int cellRoadReach = 7;

RoadPlace middleOfCellRoad(const World& world, Cell cell);

} // namespace steading
