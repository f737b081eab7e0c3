#include "game/sim/systems/buildings/roads/bridge_damage.h"

#include "game/sim/events.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// Near enough to be part of the same bridge.
bool liesNear(const World& world, Cell cell, RoadKind road)
{
    constexpr int longestSpan = 12;
    for (const Cell near : Area::around(cell, longestSpan).within(mapArea(world)))
        if (world.state.surface[near].road == road)
            return true;
    return false;
}

} // namespace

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
    const RoadKind wreck = world.rules->roadOfSort(RoadSort::Wreck);
    if (!liesNear(world, cell, wreck))
        announce(world, EventKind::BridgeBroken).cell = cell;
    setRoad(world, cell, wreck);
    if (roadworkAt(world, cell))
        setPlanned(world, cell, false);
    else
        addRoadwork(world, {.cell = cell, .kind = bridge, .priority = Priority::Urgent});
}

} // namespace steading
