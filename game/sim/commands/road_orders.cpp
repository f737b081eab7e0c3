#include "game/sim/commands/handlers.h"
#include "game/sim/commands/siting.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading::handlers {
namespace {

using enum RefusalKind;

std::optional<RefusalKind> faultOfRoad(const World& world, RoadKind kind, Cell cell)
{
    const Terrain terrain = world.rules->ground.cells[cell].terrain;
    const Occupants& here = occupantsOf(world, cell);
    if (here.building)
        return Occupied;
    if (terrain == Terrain::Cliff)
        return TooSteep;
    if (isWater(terrain) != (*world.rules)[kind].bridge)
        return isWater(terrain) ? OnWater : NothingThere;
    const RoadKind present = world.state.surface[cell].road;
    const bool asGood = present && (*world.rules)[present].stepCost <= (*world.rules)[kind].stepCost;
    return here.roadwork || asGood ? std::optional(OnRoad) : std::nullopt;
}

} // namespace

Checked plan(const World& world, const orders::LayRoad& order)
{
    if (!order.kind)
        return Refusal{UnknownKind, order.from};
    if (!onMap(world, order.from) || !onMap(world, order.to))
        return Refusal{OffMap, order.from};
    OrderPlan road{Area::between(order.from, order.to)};
    for (const Cell cell : roadLine(order.from, order.to))
        if (!faultOfRoad(world, order.kind, cell))
            road.cells.push_back(cell);
    if (road.cells.empty())
        return Refusal{*faultOfRoad(world, order.kind, order.from), order.from};
    if (const Goods cost = (*world.rules)[order.kind].cost; cost.good)
        road.cost = {{cost.good, cost.amount * static_cast<int>(road.cells.size())}};
    return road;
}

void carryOut(World& world, const orders::LayRoad& order, const OrderPlan& planned)
{
    for (const Cell cell : planned.cells) {
        addRoadwork(world, {cell, order.kind});
        markInTheWay(world, cell, true);
    }
}

Checked plan(const World& world, const orders::CancelRoad& order)
{
    if (!onMap(world, order.from) || !onMap(world, order.to))
        return Refusal{OffMap, order.from};
    OrderPlan road{Area::between(order.from, order.to)};
    for (const Cell cell : roadLine(order.from, order.to))
        if (const Roadwork* work = roadworkAt(world, cell); work && work->kind == order.kind)
            road.cells.push_back(cell);
    if (road.cells.empty())
        return Refusal{NothingThere, order.from};
    return road;
}

void carryOut(World& world, const orders::CancelRoad&, const OrderPlan& planned)
{
    for (const Cell cell : planned.cells)
        cancelRoadwork(world, cell);
}

} // namespace steading::handlers
