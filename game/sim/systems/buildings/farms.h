// What fields, orchards and pastures have in common: their turn, and the work that they offer.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

namespace steading {

/// Does nothing to a building that is no farm.
void updateFarm(World& world, BuildingId id, const Elapsed& elapsed);

/// What one more worker should do, and where; or with no task, why there is nothing.
struct FarmWork {
    Task task = Task::None;
    Cell cell;
    Reason reason = Reason::None;
    GoodKind good;
};
FarmWork nextFarmWork(World& world, BuildingId id);

/// The cell at a place in the order in which an area is sown and reaped.
inline Cell nthCell(Area area, int place)
{
    return area.min + Cell::at(place % area.width(), place / area.width());
}

} // namespace steading
