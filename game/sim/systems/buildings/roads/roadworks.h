// Roads being laid and taken up, a cell at a time; and the earthworks and tunnels that are worked on as they are.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Null where there is none. The cell must be on the map.
const Roadwork* roadworkAt(const World& world, Cell cell);
const Roadwork* earthworkAt(const World& world, Cell cell);

/// Whether the cell is part of a bridge that is to be taken up.
bool isCondemnedBridge(const World& world, Cell cell);

/// Lays the road, or does a stint of digging; or takes it up, unless it is a bridge or a tunnel that someone still
/// needs. Nobody may have a claim on the roadwork.
void finishRoadwork(World& world, RoadworkId id);

// What these three do at one portal of a tunnel, they do at both.

/// Calls off any roadwork on a cell, and the clearing that it asked for.
void cancelRoadwork(World& world, Cell cell);
/// Orders the road taken up, if the cell has one and no other work.
void condemnRoad(World& world, Cell cell);
/// At once, whoever needs it.
void takeUpRoad(World& world, Cell cell);

/// Holds back the roadwork on a cell, if there is one, or releases it.
void setPlanned(World& world, Cell cell, bool planned);

} // namespace steading
