// The way that a cart takes. The router knows only a walker's pace, so a cart also tries the roads alone.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Replaces the cells of a walker's route with a way along the roads near its two ends, if a cart that takes `offRoad`
/// percent of the time over open ground would be quicker so. Its search is bounded, and allocates nothing.
void keepToRoads(const World& world, int offRoad, std::vector<Cell>& cells);

} // namespace steading
