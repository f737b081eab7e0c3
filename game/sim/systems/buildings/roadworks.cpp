#include "game/sim/systems/buildings/roadworks.h"

#include "game/sim/jobs/job.h"
#include "game/sim/systems/buildings/bridges.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/nature/plants.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// Stops whoever is at work on it.
void abandon(World& world, Cell cell)
{
    const RoadworkId id = occupantsOf(world, cell).roadwork;
    interruptHolder(world, world.derived.roadworkClaims[id.index()]);
    removeRoadwork(world, id);
}

} // namespace

const Roadwork* roadworkAt(const World& world, Cell cell)
{
    return world.state.roadworks.find(occupantsOf(world, cell).roadwork);
}

bool isCondemnedBridge(const World& world, Cell cell)
{
    const Roadwork* work = onMap(world, cell) ? roadworkAt(world, cell) : nullptr;
    return work && !work->kind && isWater(world.rules->ground.cells[cell].terrain);
}

void finishRoadwork(World& world, RoadworkId id)
{
    const Roadwork work = world.state.roadworks[id];
    if (isCondemnedBridge(world, work.cell)) {
        pullDownBridge(world, id);
        return;
    }
    if (const FeatureId feature = occupantsOf(world, work.cell).feature)
        uproot(world, feature);
    removeRoadwork(world, id);
    setRoad(world, work.cell, work.kind);
}

void cancelRoadwork(World& world, Cell cell)
{
    abandon(world, cell);
    markInTheWay(world, cell, false);
}

} // namespace steading
