// Which cells a road takes, and why one cannot have it.
#pragma once

#include "game/base/geometry/curve.h"
#include "game/sim/orders/orders.h"

namespace steading {

/// Why nothing of this kind can be laid as a road, if so.
std::optional<Message> faultOfRoadKind(const Rules& rules, RoadKind kind);

std::optional<MessageKey> faultOfRoad(const World& world, RoadKind kind, Cell cell);

/// Whether a road that is no plan would release the cell, where a planned one crosses it, and so have no gap there.
bool releasesCrossing(const World& world, const Roadwork& pattern, Cell cell);

/// The bridge that carries a road over water: the plainest that is as quick, or else the quickest. A bridge carries
/// itself. None if the rules have no bridge.
RoadKind crossingFor(const Rules& rules, RoadKind kind);

/// The cells of a curve that are on the map, each once. Where it slants over water, it also takes the other corner of
/// each step, since nobody can walk past a corner of open water.
std::vector<Cell> cellsOfRoad(const World& world, const Curve& curve);

/// The kind that a curved road has on a cell: its own, or its bridge.
RoadKind kindOnCell(const Rules& rules, RoadKind kind, Cell cell);

/// Adds the materials for so many cells or stints to a plan's.
void addRoadCost(OrderPlan& plan, const RoadRule& rule, int times);

/// Adds the roadworks, and releases the crossings. Those on bare cells follow the curve, if there is one.
void planRoad(World& world, const Roadwork& pattern, const std::vector<Cell>& cells, const std::optional<Curve>& curve);

} // namespace steading
