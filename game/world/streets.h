// The smooth line of the roads, built or planned, whether they were laid as curves or only as cells.
#pragma once

#include "game/base/geometry/curve.h"
#include "game/world/world.h"

#include <optional>
#include <vector>

namespace steading {

/// Whether a road, a bridge or a portal is there or is to be. False off the map.
bool hasRoad(const World& world, Cell cell);

/// The curve that the road on a cell follows. Null where there is no road, or it was laid as cells.
const Curve* curveAt(const World& world, Cell cell);
/// The same, for a cell that is known to have a road.
const Curve* curveFollowed(const Roadways& roadways, Cell cell);

/// Where the centre line passes a cell that has a road.
RoadPlace middleOfRoad(const World& world, Cell cell);

/// The nearest place on a centre line, if a road's cell is within `reach` cells.
std::optional<RoadPlace> roadNear(const World& world, Point point, int reach);

/// The centre line from the road nearest to one point to that nearest to the other. Empty if either has none within a
/// few cells, or if no road joins them without a long way round.
std::vector<Point> followRoad(const World& world, Point from, Point to);

} // namespace steading
