#include "game/sim/systems/buildings/roads/roadworks.h"

#include "game/sim/jobs/job.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roads/bridges.h"
#include "game/sim/systems/buildings/roads/earthworks.h"
#include "game/sim/systems/nature/plants.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/places.h"
#include "game/world/edit/roadways.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

namespace steading {
namespace {

/// Stops whoever is at work on it, if the cell has one.
void abandon(World& world, Cell cell)
{
    const RoadworkId id = occupantsOf(world, cell).roadwork;
    if (!id)
        return;
    interruptHolder(world, world.derived.roadworkClaims[id.index()]);
    removeRoadwork(world, id);
    markInTheWay(world, cell, false);
    if (!world.state.surface[cell].road)
        forgetCurveAt(world, cell);
}

void uprootAt(World& world, Cell cell)
{
    if (const FeatureId feature = occupantsOf(world, cell).feature)
        uproot(world, feature);
}

void digTunnelOn(World& world, const Tunnel tunnel, const Roadwork& work)
{
    if (!digOn(world, work.cell))
        return;
    for (const Cell portal : {tunnel.from, tunnel.to}) {
        abandon(world, portal);
        uprootAt(world, portal);
        if (!occupantsOf(world, portal).building && !isCliff(world, portal))
            setRoad(world, portal, work.kind);
    }
}

} // namespace

const Roadwork* roadworkAt(const World& world, Cell cell)
{
    return world.state.roadworks.find(occupantsOf(world, cell).roadwork);
}

const Roadwork* earthworkAt(const World& world, Cell cell)
{
    const Roadwork* work = roadworkAt(world, cell);
    return work && work->kind && (*world.rules)[work->kind].isEarthwork() ? work : nullptr;
}

bool isCondemnedBridge(const World& world, Cell cell)
{
    const Roadwork* work = onMap(world, cell) ? roadworkAt(world, cell) : nullptr;
    return work && !work->kind && isWater(world.rules->ground.cells[cell].terrain);
}

void finishRoadwork(World& world, RoadworkId id)
{
    const Roadwork work = world.state.roadworks[id];
    const Tunnel* tunnel = tunnelAt(world.state, work.cell);
    if (isCondemnedBridge(world, work.cell) || (tunnel && !work.kind)) {
        pullDownBridge(world, id);
        return;
    }
    uprootAt(world, work.cell);
    if (earthworkAt(world, work.cell)) {
        shapeOn(world, id);
    } else if (tunnel) {
        digTunnelOn(world, *tunnel, work);
    } else {
        removeRoadwork(world, id);
        setRoad(world, work.cell, work.kind);
    }
}

void cancelRoadwork(World& world, Cell cell)
{
    abandon(world, cell);
    if (const Tunnel* tunnel = tunnelAt(world.state, cell)) {
        abandon(world, tunnel->otherPortal(cell));
        if (!tunnel->isOpen())
            removeTunnel(world, cell);
    }
}

void condemnRoad(World& world, Cell cell)
{
    const Tunnel* tunnel = tunnelAt(world.state, cell);
    for (const Cell part : {cell, tunnel ? tunnel->otherPortal(cell) : cell})
        if (world.state.surface[part].road && !roadworkAt(world, part) && !occupantsOf(world, part).building)
            addRoadwork(world, {part});
}

void takeUpRoad(World& world, Cell cell)
{
    const Tunnel* tunnel = tunnelAt(world.state, cell);
    const Cell other = tunnel ? tunnel->otherPortal(cell) : cell;
    abandon(world, cell);
    abandon(world, other);
    if (tunnel)
        removeTunnel(world, cell);
    for (const Cell part : {cell, other})
        if (world.state.surface[part].road && !occupantsOf(world, part).building)
            setRoad(world, part, {});
}

void setPlanned(World& world, Cell cell, bool planned)
{
    const RoadworkId id = occupantsOf(world, cell).roadwork;
    if (!id || !world.state.roadworks[id].kind || world.state.roadworks[id].planned == planned)
        return;
    interruptHolder(world, world.derived.roadworkClaims[id.index()]);
    world.state.roadworks[id].planned = planned;
    reindex(world, id);
    markInTheWay(world, cell, !planned);
    stamp(world, {cell, cell});
}

} // namespace steading
