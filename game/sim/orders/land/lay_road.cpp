#include "game/sim/orders/define_order.h"
#include "game/sim/orders/land/road_cells.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct LayRoadDefinition {
    using Order = orders::LayRoad;
    static constexpr OrderVerb verb{"road", "KIND X1 Y1 X2 Y2 [planned]", MessageKey{"Plans a road or a bridge"}};
    static constexpr RestoreLand undo{};

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.kind);
        words.read(order.from);
        words.read(order.to);
        order.planned = words.accept("planned");
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.kind);
        words.write(order.from);
        words.write(order.to);
        if (order.planned)
            words.writeWord("planned");
    }

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (const std::optional<Message> fault = faultOfRoadKind(*world.rules, order.kind))
            return Refusal{*fault, order.from};
        if (!onMap(world, order.from) || !onMap(world, order.to))
            return Refusal{refusals::offMap, order.from};
        OrderPlan road{Area::between(order.from, order.to)};
        for (const Cell cell : roadLine(order.from, order.to))
            if (!faultOfRoad(world, order.kind, cell) ||
                releasesCrossing(world, {.kind = order.kind, .planned = order.planned}, cell))
                road.cells.push_back(cell);
        if (road.cells.empty())
            return Refusal{*faultOfRoad(world, order.kind, order.from), order.from};
        addRoadCost(road, (*world.rules)[order.kind], static_cast<int>(road.cells.size()));
        return road;
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        // The cells of a square road say all that there is to say of its line.
        const bool slants = order.from.x != order.to.x && order.from.y != order.to.y;
        planRoad(world, {.kind = order.kind, .planned = order.planned}, plan.cells,
                 slants || (*world.rules)[order.kind].bridge ? std::optional(Curve::straight(order.from, order.to))
                                                             : std::nullopt);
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
