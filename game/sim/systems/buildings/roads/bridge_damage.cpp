#include "game/sim/systems/buildings/roads/bridge_damage.h"

#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {

bool canBreakBridge(const World& world, Cell cell)
{
    const RoadKind road = onMap(world, cell) ? world.state.surface[cell].road : RoadKind{};
    // The deck of a great work lies under its building.
    return road && (*world.rules)[road].fragile && world.rules->roadOfSort(RoadSort::Wreck) &&
           !buildingAt(world, cell) && !isCondemnedBridge(world, cell);
}

void breakBridge(World& world, Cell cell)
{
    const RoadKind bridge = world.state.surface[cell].road;
    setRoad(world, cell, world.rules->roadOfSort(RoadSort::Wreck));
    if (roadworkAt(world, cell))
        setPlanned(world, cell, false);
    else
        addRoadwork(world, {.cell = cell, .kind = bridge, .priority = Priority::Urgent});
}

} // namespace steading
