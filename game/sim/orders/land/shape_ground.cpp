#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/land/earthwork_plan.h"
#include "game/sim/orders/land/road_cells.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/edit/places.h"

#include <limits>

namespace steading {
namespace {

struct ShapeGroundDefinition {
    using Order = orders::ShapeGround;
    static constexpr OrderVerb verb{"shape", "X1 Y1 X2 Y2 level|raise|lower|ramp|exact [HEIGHT RISE_X RISE_Y]",
                                    MessageKey{"Levels, raises or lowers the ground, or makes a ramp of it"}};
    static constexpr RestoreLand undo{};

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.area);
        words.read(order.shaping);
        for (Height* field : {&order.grade.height, &order.grade.riseX, &order.grade.riseY}) {
            using Limits = std::numeric_limits<Height>;
            std::int32_t number = 0;
            if (order.shaping == Shaping::Exact)
                words.read(number);
            else
                words.readOptional(number);
            *field = static_cast<Height>(std::clamp<std::int32_t>(number, Limits::min(), Limits::max()));
        }
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.area);
        words.write(order.shaping);
        if (order.shaping == Shaping::Exact || order.grade != Grade{})
            for (const std::int32_t number : {order.grade.height, order.grade.riseX, order.grade.riseY})
                words.write(number);
    }

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (order.shaping != Shaping::Exact && order.grade != Grade{})
            return Refusal{MessageKey{"only an exact shape takes a height"}, order.area.min};
        const Result<std::vector<Roadwork>, Refusal> works = earthworksFor(world, order);
        if (!works)
            return works.error();
        OrderPlan plan{Area::between(order.area.min, order.area.max)};
        for (const Roadwork& work : *works) {
            plan.cells.push_back(work.cell);
            addRoadCost(plan, (*world.rules)[work.kind], work.stints);
        }
        return plan;
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const Result<std::vector<Roadwork>, Refusal> works = earthworksFor(world, order);
        for (const Roadwork& work : *works) {
            addRoadwork(world, work);
            markInTheWay(world, work.cell, true);
        }
    }
};

struct CancelShapingDefinition {
    using Order = orders::CancelShaping;
    static constexpr OrderVerb verb{"cancel_shape", "X1 Y1 X2 Y2",
                                    MessageKey{"Drops the earthworks that are not done yet"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkArea(world, order.area, [&](Cell cell) { return earthworkAt(world, cell) != nullptr; });
    }

    static void apply(World& world, const Order&, const OrderPlan& plan)
    {
        for (const Cell cell : plan.area)
            if (earthworkAt(world, cell))
                cancelRoadwork(world, cell);
    }
};

} // namespace

STEADING_DEFINE_ORDER(ShapeGroundDefinition);
STEADING_DEFINE_ORDER(CancelShapingDefinition);

} // namespace steading
