// The plan of a tidy town: a grid of streets through its centre, buildings facing them, homes and stores in the middle,
// farms further out, and huts in the woods or by the water. The steward and the ready-made towns both build by it.
#pragma once

#include "game/orders/commands.h"
#include "game/world/world.h"

namespace steading {

/// Cells from one street to the next.
constexpr int blockPitch = 12;

/// The best legal place for a building within `reach` cells of `middle`, that can be walked to from there. One
/// that needs a lode goes on the nearest with room, however far that is.
std::optional<orders::Build> findPlot(const World& world, BuildingKind kind, Cell middle, int reach);

/// A legal place inside the block with this least corner, as near to `middle` as may be. Unlike `findPlot`, it does not
/// ask whether the place can be walked to.
std::optional<orders::Build> plotInBlock(const World& world, BuildingKind kind, Cell corner, Cell middle);

/// The ends and corners of the way along the grid from a door to a crossing; nothing if the door is on no street.
std::vector<Cell> streetsTo(const World& world, Cell door, Cell crossing);

} // namespace steading
