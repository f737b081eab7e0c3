// Moving a building. It keeps its row, and so its family, stock, settings and staff. It holds the new ground while that
// is cleared and builders work, and stays in use on the old until both are done. A site takes no work.
#pragma once

#include "game/orders/placement.h"
#include "game/world/world.h"

namespace steading {

/// What ties a building to its ground, if anything does.
std::optional<Message> faultOfMoving(const World& world, const Building& building);

/// To a place that `checkMove` has allowed. Work done towards another place is kept.
void beginMove(World& world, BuildingId id, const Placement& place);

/// Does nothing if it is not being moved.
void callOffMove(World& world, BuildingId id);

/// One builder's stint, at a building that waits for them.
void addMovingWork(World& world, BuildingId id, Ticks work);

/// Stands a building that is being moved on its new ground, once it can.
void advanceMove(World& world, BuildingId id);

/// What a move waits for, besides builders who are at work.
Reason delayOfMove(const World& world, BuildingId id);

} // namespace steading
