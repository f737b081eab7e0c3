// Cutting and filling the ground, a stint at a time. A bank that an earthwork leaves is slow to climb, but never blocks
// the way, so none can wall anyone in.
#pragma once

#include "game/world/world.h"

namespace steading {

/// How far a corner may be moved from where it was generated.
constexpr int deepestEarthwork = 4 * heightPerCell;
/// The steepest rise across a cell that is still gentle.
constexpr int gentleRise = heightPerCell * 85 / 100;

/// The least corner of a cell, and then the others, as steps from it.
constexpr std::array<Cell, 4> cornerSteps{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

CornerHeights cornerHeightsOf(const World& world, Cell cell);

/// Water, or the face of a waterfall.
bool isWet(const World& world, Cell cell);

/// Whether a shore, the map's edge, a building or a portal holds a corner where it is.
bool isHeldCorner(const World& world, Cell corner);

/// The lowest that a corner may be cut without letting the water in.
int lowestDryHeight(const World& world, Cell corner);

/// Moves the cell's corners one stint's way to their aims. The last stint removes the roadwork, and may open a cliff.
void shapeOn(World& world, RoadworkId id);

} // namespace steading
