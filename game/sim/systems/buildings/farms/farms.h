// What fields, orchards and pastures have in common: the work that they offer, and their cells.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

namespace steading {

/// What one more worker should do, and where; or with no task, why there is nothing.
struct FarmWork {
    TaskKind task;
    Cell cell;
    Reason reason = Reason::None;
    GoodKind good;
};

/// The building must be a farm.
inline Farm& farmToChange(World& world, const Building& building)
{
    return world.state.buildingParts.farm[world.state.buildings.idOf(building)];
}

} // namespace steading
