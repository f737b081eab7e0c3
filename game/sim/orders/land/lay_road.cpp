#include "game/sim/orders/define_order.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {
namespace {

std::optional<MessageKey> faultOfRoad(const World& world, RoadKind kind, Cell cell)
{
    const Terrain terrain = world.rules->ground.cells[cell].terrain;
    const Occupants& here = occupantsOf(world, cell);
    if (here.building)
        return refusals::occupied;
    if (terrain == Terrain::Cliff)
        return refusals::tooSteep;
    if (isWater(terrain) != (*world.rules)[kind].bridge)
        return isWater(terrain) ? refusals::onWater : refusals::nothingThere;
    const RoadKind present = world.state.surface[cell].road;
    const bool asGood = present && (*world.rules)[present].stepCost <= (*world.rules)[kind].stepCost;
    return here.roadwork || asGood ? std::optional(refusals::onRoad) : std::nullopt;
}

struct LayRoadDefinition {
    using Order = orders::LayRoad;
    static constexpr OrderVerb verb{"road", "KIND X1 Y1 X2 Y2", MessageKey{"Plans a road or a bridge"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!order.kind)
            return Refusal{refusals::unknownKind, order.from};
        if (!onMap(world, order.from) || !onMap(world, order.to))
            return Refusal{refusals::offMap, order.from};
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

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        for (const Cell cell : plan.cells) {
            addRoadwork(world, {cell, order.kind});
            markInTheWay(world, cell, true);
        }
    }
};

struct CancelRoadDefinition {
    using Order = orders::CancelRoad;
    static constexpr OrderVerb verb{"cancel_road", "KIND X1 Y1 X2 Y2",
                                    MessageKey{"Drops the part of a road that is not built yet"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!onMap(world, order.from) || !onMap(world, order.to))
            return Refusal{refusals::offMap, order.from};
        OrderPlan road{Area::between(order.from, order.to)};
        for (const Cell cell : roadLine(order.from, order.to))
            if (const Roadwork* work = roadworkAt(world, cell); work && work->kind == order.kind)
                road.cells.push_back(cell);
        if (road.cells.empty())
            return Refusal{refusals::nothingThere, order.from};
        return road;
    }

    static void apply(World& world, const Order&, const OrderPlan& plan)
    {
        for (const Cell cell : plan.cells)
            cancelRoadwork(world, cell);
    }
};

} // namespace

STEADING_DEFINE_ORDER(LayRoadDefinition);
STEADING_DEFINE_ORDER(CancelRoadDefinition);

} // namespace steading
