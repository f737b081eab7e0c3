#include "game/sim/commands/handlers.h"
#include "game/sim/commands/siting.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading::handlers {
namespace {

using enum RefusalKind;

/// Allows an order over an area if it `concerns` any cell there.
template <class Concerns>
Checked planOver(const World& world, Area ordered, const Concerns& concerns)
{
    const Area area = Area::between(ordered.min, ordered.max).within(mapArea(world));
    if (area.empty())
        return Refusal{OffMap, ordered.min};
    for (const Cell cell : area)
        if (concerns(cell))
            return OrderPlan{area};
    return Refusal{NothingThere, area.centre()};
}

void setCondemned(World& world, BuildingId id, bool condemned)
{
    vacate(world, id);
    Building& building = world.state.buildings[id];
    building.condemned = condemned;
    building.paused = false;
    building.workDone = 0;
    building.stall = Reason::None;
    reindex(world, id);
}

} // namespace

Checked plan(const World& world, const orders::Build& order)
{
    const Result<Footprint, Refusal> site = checkSite(world, order);
    if (!site)
        return site.error();
    return OrderPlan{.area = site->area, .door = site->door, .cost = (*world.rules)[order.kind].cost};
}

void carryOut(World& world, const orders::Build& order, const OrderPlan& planned)
{
    placeSite(world, order.kind, planned.area, *planned.door, order.facing);
}

Checked plan(const World& world, const orders::Clear& order)
{
    return planOver(world, order.area, [&](Cell cell) { return clearable(world, cell, order.what) != nullptr; });
}

void carryOut(World& world, const orders::Clear& order, const OrderPlan& planned)
{
    for (const Cell cell : planned.area)
        if (const Feature* feature = clearable(world, cell, order.what); feature && feature->mark == Mark::None)
            setMark(world, occupantsOf(world, cell).feature, Mark::Clear);
}

Checked plan(const World& world, const orders::Spare& order)
{
    return planOver(world, order.area, [&](Cell cell) {
        const Feature* feature = clearable(world, cell, order.what);
        return feature && feature->mark != Mark::None;
    });
}

void carryOut(World& world, const orders::Spare& order, const OrderPlan& planned)
{
    for (const Cell cell : planned.area)
        if (const Feature* feature = clearable(world, cell, order.what); feature && feature->mark != Mark::None)
            markInTheWay(world, cell, false);
}

Checked plan(const World& world, const orders::Demolish& order)
{
    return planOver(world, order.area, [&](Cell cell) {
        const Occupants& here = occupantsOf(world, cell);
        return here.building || here.roadwork || world.state.surface[cell].road;
    });
}

void carryOut(World& world, const orders::Demolish&, const OrderPlan& planned)
{
    for (const Cell cell : planned.area) {
        const BuildingId id = occupantsOf(world, cell).building;
        if (id && goesAtOnce(*world.rules, world.state.buildings[id]))
            dismantle(world, id);
        else if (id && !world.state.buildings[id].condemned)
            setCondemned(world, id, true);
        if (const Roadwork* work = roadworkAt(world, cell); work && work->kind)
            cancelRoadwork(world, cell);
        if (world.state.surface[cell].road && !roadworkAt(world, cell))
            addRoadwork(world, {cell});
    }
}

Checked plan(const World& world, const orders::Reprieve& order)
{
    return planOver(world, order.area, [&](Cell cell) {
        const Building* building = buildingAt(world, cell);
        const Roadwork* work = roadworkAt(world, cell);
        return (building && building->condemned) || (work && !work->kind);
    });
}

void carryOut(World& world, const orders::Reprieve&, const OrderPlan& planned)
{
    for (const Cell cell : planned.area) {
        if (const Building* building = buildingAt(world, cell); building && building->condemned)
            setCondemned(world, occupantsOf(world, cell).building, false);
        if (const Roadwork* work = roadworkAt(world, cell); work && !work->kind)
            cancelRoadwork(world, cell);
    }
}

Checked plan(const World& world, const orders::Prioritise& order)
{
    return planOver(world, order.area, [&](Cell cell) {
        const Building* building = buildingAt(world, cell);
        const Feature* feature = clearable(world, cell, Clearable::All);
        return (building && !building->inUse()) || roadworkAt(world, cell) || (feature && feature->mark != Mark::None);
    });
}

void carryOut(World& world, const orders::Prioritise& order, const OrderPlan& planned)
{
    for (const Cell cell : planned.area) {
        const Occupants here = occupantsOf(world, cell);
        if (Building* site = world.state.buildings.find(here.building);
            site && !site->inUse() && site->priority != order.priority) {
            site->priority = order.priority;
            reindex(world, here.building);
        }
        if (here.roadwork) {
            world.state.roadworks[here.roadwork].priority = order.priority;
            reindex(world, here.roadwork);
        }
        if (const Feature* feature = clearable(world, cell, Clearable::All); feature && feature->mark != Mark::None)
            setMark(world, here.feature, order.priority == Priority::Urgent ? Mark::Urgent : Mark::Clear);
    }
}

} // namespace steading::handlers
