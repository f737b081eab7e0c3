#include "game/sim/orders/define_order.h"
#include "game/sim/orders/land/road_cells.h"
#include "game/sim/orders/undo/cover.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"
#include "game/world/streets.h"

namespace steading {
namespace {

void readCurve(OrderReader& words, RoadKind& kind, Curve& curve)
{
    words.read(kind);
    for (Cell* cell : {&curve.from, &curve.through, &curve.to})
        words.read(*cell);
}

void writeCurve(OrderWriter& words, RoadKind kind, const Curve& curve)
{
    words.write(kind);
    for (const Cell cell : {curve.from, curve.through, curve.to})
        words.write(cell);
}

std::optional<Refusal> faultOfCurve(const World& world, RoadKind kind, const Curve& curve)
{
    if (const std::optional<Message> fault = faultOfRoadKind(*world.rules, kind))
        return Refusal{*fault, curve.from};
    for (const Cell cell : {curve.from, curve.through, curve.to})
        if (!onMap(world, cell))
            return Refusal{refusals::offMap, cell};
    return std::nullopt;
}

/// It must stay on the map, and any water on the way must be narrow enough to bridge from bank to bank.
std::optional<Refusal> faultOfCourse(const World& world, RoadKind kind, const Curve& curve)
{
    const RoadKind crossing = crossingFor(*world.rules, kind);
    const auto isOpenWater = [&](Cell cell) {
        return isWater(world.rules->ground.cells[cell].terrain) && !hasRoad(world, cell);
    };
    Cell last = curve.from;
    Cell bank = curve.from;
    for (const Cell cell : cellsOf(curve)) {
        if (!onMap(world, cell))
            return Refusal{MessageKey{"it would swing off the map"}, last};
        last = cell;
        if (!isWater(world.rules->ground.cells[cell].terrain))
            bank = cell;
        if (!isOpenWater(cell))
            continue;
        if (!crossing)
            return Refusal{refusals::onWater, cell};
        if (const int longest = (*world.rules)[crossing].longestSpan; squaredDistance(bank, cell) > longest * longest)
            return Refusal{Message{"the water is too wide; this bridge can span %1 cells", longest}, cell};
    }
    for (const Cell end : {curve.from, curve.to})
        if (isOpenWater(end) && !(*world.rules)[kind].bridge)
            return Refusal{MessageKey{"it would end in the water; carry it on to the bank"}, end};
    return std::nullopt;
}

OrderPlan planAlong(const std::vector<Cell>& cells)
{
    OrderPlan plan{{cells.front(), cells.front()}};
    for (const Cell cell : cells)
        plan.area = spanning(plan.area, {cell, cell});
    return plan;
}

struct LayCurveDefinition {
    using Order = orders::LayCurve;
    static constexpr OrderVerb verb{"curve", "KIND X1 Y1 X2 Y2 X3 Y3 [planned]",
                                    MessageKey{"Plans a curved road, with bridges where it meets water"}};
    static constexpr RestoreLand undo{};

    static void read(OrderReader& words, Order& order)
    {
        readCurve(words, order.kind, order.curve);
        order.planned = words.accept("planned");
    }

    static void write(OrderWriter& words, const Order& order)
    {
        writeCurve(words, order.kind, order.curve);
        if (order.planned)
            words.writeWord("planned");
    }

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (const std::optional<Refusal> fault = faultOfCurve(world, order.kind, order.curve))
            return *fault;
        if (const std::optional<Refusal> fault = faultOfCourse(world, order.kind, order.curve))
            return *fault;
        const std::vector<Cell> cells = cellsOfRoad(world, order.curve);
        OrderPlan road = planAlong(cells);
        Refusal refusal{MessageKey{"a bridge must cross water"}, order.curve.from};
        for (const Cell cell : cells) {
            const RoadKind kind = kindOnCell(*world.rules, order.kind, cell);
            const std::optional<MessageKey> fault = faultOfRoad(world, kind, cell);
            if (!fault || releasesCrossing(world, {.kind = kind, .planned = order.planned}, cell)) {
                road.cells.push_back(cell);
                addRoadCost(road, (*world.rules)[kind], 1);
            } else if (Message(*fault) != refusals::nothingThere) {
                refusal = {*fault, cell};
            }
        }
        if (road.cells.empty())
            return refusal;
        return road;
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        planRoad(world, {.kind = order.kind, .planned = order.planned}, plan.cells, order.curve);
    }
};

struct CancelCurveDefinition {
    using Order = orders::CancelCurve;
    static constexpr OrderVerb verb{"cancel_curve", "KIND X1 Y1 X2 Y2 X3 Y3",
                                    MessageKey{"Drops the part of a curved road that is not built yet"}};
    static constexpr RestoreLand undo{};

    static void read(OrderReader& words, Order& order) { readCurve(words, order.kind, order.curve); }
    static void write(OrderWriter& words, const Order& order) { writeCurve(words, order.kind, order.curve); }

    /// Where it crosses another curve that is not built yet, that keeps its cells.
    static CheckedOrder check(const World& world, const Order& order)
    {
        if (const std::optional<Refusal> fault = faultOfCurve(world, order.kind, order.curve))
            return *fault;
        const std::vector<Cell> cells = cellsOfRoad(world, order.curve);
        OrderPlan road = planAlong(cells);
        for (const Cell cell : cells) {
            const Roadwork* work = roadworkAt(world, cell);
            const Curve* followed = curveAt(world, cell);
            const bool isItsOwn = world.state.surface[cell].road || !followed || *followed == order.curve;
            if (work && isItsOwn && work->kind == kindOnCell(*world.rules, order.kind, cell))
                road.cells.push_back(cell);
        }
        if (road.cells.empty())
            return Refusal{refusals::nothingThere, order.curve.from};
        return road;
    }

    static void apply(World& world, const Order&, const OrderPlan& plan)
    {
        for (const Cell cell : plan.cells)
            cancelRoadwork(world, cell);
    }
};

} // namespace

STEADING_DEFINE_ORDER(LayCurveDefinition);
STEADING_DEFINE_ORDER(CancelCurveDefinition);

} // namespace steading
