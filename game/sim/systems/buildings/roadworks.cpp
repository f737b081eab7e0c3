#include "game/sim/systems/buildings/roadworks.h"

#include "game/sim/jobs/job.h"
#include "game/sim/jobs/walking.h"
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

/// All at once: taken up cell by cell, the rest of it could be left out of reach.
void dropSpan(World& world, Cell from)
{
    Area fallen{from, from};
    for (std::vector<Cell> waiting{from}; !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        if (!isCondemnedBridge(world, cell))
            continue;
        abandon(world, cell);
        setRoad(world, cell, {});
        fallen = {Area::between(fallen.min, cell).min, Area::between(fallen.max, cell).max};
        for (const Cell step : neighbourSteps)
            waiting.push_back(cell + step);
    }
    stepAside(world, fallen);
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
        dropSpan(world, work.cell);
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
