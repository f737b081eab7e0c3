#include "game/sim/commands/handlers.h"
#include "game/sim/commands/siting.h"
#include "game/sim/jobs/job.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/crops.h"
#include "game/sim/systems/buildings/pastures.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"

namespace steading::handlers {
namespace {

using enum RefusalKind;
using Fault = std::optional<RefusalKind>;

/// Allows an order for the building on a cell, unless `faultOf(building, rule)` finds something against it.
template <class FaultOf>
Checked planFor(const World& world, Cell cell, const FaultOf& faultOf)
{
    const Building* building = buildingAt(world, cell);
    if (!building)
        return Refusal{onMap(world, cell) ? NoBuilding : OffMap, cell};
    if (const Fault fault = faultOf(*building, (*world.rules)[building->kind]))
        return Refusal{*fault, cell};
    return OrderPlan{building->area, building->door};
}

Fault unless(bool holds, RefusalKind fault)
{
    return holds ? Fault() : fault;
}

BuildingId idAt(const World& world, Cell cell)
{
    return occupantsOf(world, cell).building;
}
Building& at(World& world, Cell cell)
{
    return world.state.buildings[idAt(world, cell)];
}

} // namespace

Checked plan(const World& world, const orders::SetPosts& order)
{
    return planFor(world, order.building, [&](const Building& building, const BuildingRule& rule) {
        return rule.profession ? unless(order.count >= 0 && order.count <= mostPosts(*world.rules, building), BadAmount)
                               : WrongBuilding;
    });
}

void carryOut(World& world, const orders::SetPosts& order, const OrderPlan&)
{
    at(world, order.building).posts = static_cast<std::uint8_t>(order.count);
}

Checked plan(const World& world, const orders::SetPaused& order)
{
    return planFor(world, order.building, [](const Building& building, const BuildingRule& rule) {
        return unless(!building.inUse() || building.paused || rule.profession || !rule.supplies.empty(), WrongBuilding);
    });
}

void carryOut(World& world, const orders::SetPaused& order, const OrderPlan&)
{
    at(world, order.building).paused = order.paused;
    reindex(world, idAt(world, order.building));
}

Checked plan(const World& world, const orders::SetRecipe& order)
{
    return planFor(world, order.building, [&](const Building&, const BuildingRule& rule) {
        return unless(rule.work == Work::Craft && (!order.recipe || std::ranges::count(rule.recipes, order.recipe) > 0),
                      WrongBuilding);
    });
}

void carryOut(World& world, const orders::SetRecipe& order, const OrderPlan&)
{
    Building& workshop = at(world, order.building);
    if (std::exchange(workshop.recipe, order.recipe) == order.recipe || !order.recipe || !workshop.inUse())
        return;
    // What was laid in for other recipes goes back to the stores.
    interruptJobsAt(world, idAt(world, order.building));
    spillStock(world, idAt(world, order.building));
}

Checked plan(const World& world, const orders::SetCrop& order)
{
    return planFor(world, order.building, [&](const Building&, const BuildingRule& rule) {
        if (rule.work != Work::Farm || (order.crop && (*world.rules)[order.crop].isTree() != rule.orchard))
            return Fault(WrongBuilding);
        return unless(!order.crop || world.state.town.seeds[order.crop], NoSeed);
    });
}

void carryOut(World& world, const orders::SetCrop& order, const OrderPlan&)
{
    Building& building = at(world, order.building);
    building.farm.chosenCrop = order.crop;
    if (needsPloughing(*world.rules, building, order.crop))
        ploughUnder(world, idAt(world, order.building));
}

Checked plan(const World& world, const orders::SetLivestock& order)
{
    return planFor(world, order.building, [](const Building&, const BuildingRule& rule) {
        return unless(rule.work == Work::Herd, WrongBuilding);
    });
}

void carryOut(World& world, const orders::SetLivestock& order, const OrderPlan&)
{
    Building& pasture = at(world, order.building);
    pasture.farm.chosenLivestock = order.livestock;
    if (needsEmptying(pasture, order.livestock))
        emptyPasture(world, idAt(world, order.building));
}

Checked plan(const World& world, const orders::Upgrade& order)
{
    Checked checked = planFor(world, order.building, [&](const Building& building, const BuildingRule& rule) {
        if (!rule.upgrade)
            return Fault(WrongBuilding);
        return building.inUse() && building.fire == 0 ? faultOfUpgrade(world, building) : NotFinished;
    });
    if (checked)
        checked->cost = (*world.rules)[(*world.rules)[buildingAt(world, order.building)->kind].upgrade].cost;
    return checked;
}

void carryOut(World& world, const orders::Upgrade& order, const OrderPlan& planned)
{
    const Building old = at(world, order.building);
    dismantle(world, idAt(world, order.building));
    placeSite(world, (*world.rules)[old.kind].upgrade, planned.area, old.door, old.facing);
}

} // namespace steading::handlers
