#include "game/sim/systems/homes/rebuilding.h"

#include "game/sim/events.h"
#include "game/sim/systems/hardships/ageing.h"
#include "game/world/edit/fit_to_rules.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/posting.h"
#include "game/world/queries.h"

namespace steading {
namespace {

BuildingKind plannedFor(const World& world, BuildingId home)
{
    return (*world.rules)[world.state.buildings[home].kind].risesTo;
}

void setRebuilding(World& world, BuildingId home, Rebuilding stage)
{
    Household& household = world.state.buildingParts.household[home];
    household.rebuilding = stage;
    household.workDone = 0;
    reindex(world, home);
}

} // namespace

void beginRebuilding(World& world, BuildingId home)
{
    if (world.state.buildingParts.household[home].rebuilding == Rebuilding::No)
        setRebuilding(world, home, Rebuilding::Gathering);
}

void advanceRebuilding(World& world, BuildingId home)
{
    const Household& household = world.state.buildingParts.household[home];
    const BuildingKind planned = plannedFor(world, home);
    if (household.rebuilding == Rebuilding::No || (household.rebuilding == Rebuilding::Raising && planned))
        return;
    if (!planned || household.held) {
        setRebuilding(world, home, Rebuilding::No);
        return;
    }
    const std::vector<Goods>& cost = (*world.rules)[planned].cost;
    if (!std::ranges::all_of(cost, [&](Goods goods) { return available(world, home, goods.good) >= goods.amount; }))
        return;
    for (const Goods& material : cost)
        useStock(world, home, material, FlowType::Built);
    setRebuilding(world, home, Rebuilding::Raising);
}

Ticks rebuildingLeft(const World& world, BuildingId home)
{
    const Household household = world.state.buildingParts.household.valueOf(home);
    const BuildingKind planned = plannedFor(world, home);
    if (household.rebuilding != Rebuilding::Raising || !planned)
        return 0;
    return std::max<Ticks>((*world.rules)[planned].buildWork - household.workDone, 1);
}

void addRebuildingWork(World& world, BuildingId home, Ticks work)
{
    const Ticks left = rebuildingLeft(world, home);
    if (left > work) {
        world.state.buildingParts.household[home].workDone += static_cast<std::uint32_t>(work);
    } else if (left > 0) {
        changeHomeKind(world, home, plannedFor(world, home));
        renew(world, home);
        setRebuilding(world, home, Rebuilding::No);
        announce(world, EventKind::Built, home);
    }
}

void changeHomeKind(World& world, BuildingId home, BuildingKind kind)
{
    occupy(world, home, false);
    world.state.buildings[home].kind = kind;
    fitParts(world.state, *world.rules, home);
    occupy(world, home, true);
}

} // namespace steading
