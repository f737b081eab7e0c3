#include "game/sim/systems/buildings/moving.h"

#include "game/sim/jobs/job.h"
#include "game/sim/jobs/walking.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/groundwork.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/places.h"
#include "game/world/logistics/handover.h"
#include "game/world/queries.h"
#include "game/world/town/great_works.h"

namespace steading {
namespace {

void markDestination(World& world, BuildingId id, bool marked)
{
    for (const Cell cell : destinationOf(world, id)->footprint.cells())
        if (isHeldForMove(world, cell))
            markInTheWay(world, cell, marked);
}

bool isCleared(const World& world, const Footprint& footprint)
{
    for (const Cell cell : footprint.cells())
        if (needsClearing(world, cell))
            return false;
    return true;
}

void standOn(World& world, BuildingId id, const Footprint& footprint, Cell door)
{
    const StoreDuties duties = dutiesOf(world, id);
    world.state.buildings[id].floor = floorFor(world, footprint);
    relocateBuilding(world, id, footprint, door);
    handOver(world, duties, id);
}

/// Whether it can go at once to ground that is not cleared, as the site that it was to begin with.
bool hasOnlyStakes(const World& world, const Building& building, const Footprint& destination)
{
    return building.stage == Stage::Clearing || (canBecomePlan(world, building) && !isCleared(world, destination));
}

void moveStakes(World& world, BuildingId id, const Placement& place)
{
    interruptJobsAt(world, id);
    Building& site = world.state.buildings[id];
    if (site.stage == Stage::Finished)
        vacate(world, id);
    site.tier = 0;
    setStage(world, id, Stage::Clearing);
    if (!site.planned)
        markInTheWay(world, site.footprint, false);
    standOn(world, id, place.footprint, place.door);
    if (!site.planned)
        markInTheWay(world, site.footprint, true);
    advanceSite(world, id);
}

void arrive(World& world, BuildingId id, const Relocation& move)
{
    interruptJobsAt(world, id);
    setDestination(world, id, std::nullopt);
    const Building& building = world.state.buildings[id];
    standOn(world, id, move.footprint, move.door);
    prepareGround(world, building);
    keepWithinReach(world, id);
    if (blocksTheWay(*world.rules, building))
        stepAside(world, building.area);
}

} // namespace

std::optional<Message> faultOfMoving(const World& world, const Building& building)
{
    const BuildingRule& rule = (*world.rules)[building.kind];
    const Farm farm = farmOf(world, building);
    const bool stands = anyOfItStands(world, building);
    if (rule.hasStages() && (stands || building.stage == Stage::Raising))
        return MessageKey{"a great work cannot be moved once it is begun"};
    if (rule.deposit > 0 && stands)
        return MessageKey{"it is dug into the ground, and cannot be moved"};
    if (world.state.buildingParts.graves.valueOf(world.state.buildings.idOf(building)) > 0)
        return MessageKey{"graves cannot be moved"};
    if (rule.orchard && (farm.sown > 0 || farm.treeMonths > 0))
        return MessageKey{"its trees are planted, and cannot be moved"};
    if (farm.sown > 0)
        return MessageKey{"a crop is in the ground; move it after the harvest"};
    return std::nullopt;
}

void beginMove(World& world, BuildingId id, const Placement& place)
{
    const std::uint32_t workDone = world.state.buildingParts.move.valueOf(id).workDone;
    callOffMove(world, id);
    if (hasOnlyStakes(world, world.state.buildings[id], place.footprint)) {
        moveStakes(world, id, place);
        return;
    }
    // An empty stockpile has nothing to carry.
    const Building& building = world.state.buildings[id];
    const Ticks done = canBecomePlan(world, building) ? workToMove(*world.rules, building) : workDone;
    setDestination(world, id, Relocation{place.footprint, place.door, static_cast<std::uint32_t>(done)});
    markDestination(world, id, true);
    advanceMove(world, id);
}

void callOffMove(World& world, BuildingId id)
{
    if (!destinationOf(world, id))
        return;
    markDestination(world, id, false);
    setDestination(world, id, std::nullopt);
}

void addMovingWork(World& world, BuildingId id, Ticks work)
{
    world.state.buildingParts.move[id].workDone += static_cast<std::uint32_t>(std::max<Ticks>(work, 1));
    reindex(world, id);
}

void advanceMove(World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const Relocation move = *destinationOf(world, id);
    // A field may have been sown, or a grave dug, while the new ground was cleared.
    if (faultOfMoving(world, building)) {
        callOffMove(world, id);
        return;
    }
    const bool ready = !building.condemned && building.fire == 0 &&
                       move.workDone >= workToMove(*world.rules, building) && isCleared(world, move.footprint);
    if (ready && !closesTheOnlyWay(world, building, move.footprint, move.door))
        arrive(world, id, move);
}

Reason delayOfMove(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    if (building.fire > 0)
        return Reason::OnFire;
    if (hasRole(world, id, BuildingRole::ToMove))
        return workersOf(world, world.rules->builder).empty() ? Reason::NoBuilders : Reason::None;
    return isCleared(world, destinationOf(world, id)->footprint) ? Reason::None : Reason::Clearing;
}

} // namespace steading
