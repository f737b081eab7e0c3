#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/land/earthwork_plan.h"
#include "game/sim/orders/land/grades.h"
#include "game/sim/orders/land/road_cells.h"
#include "game/sim/orders/undo/cover.h"
#include "game/sim/orders/words/area_words.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roads/earthworks.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

#include <cstdlib>
#include <limits>

namespace steading {
namespace {

using Earthworks = Result<std::vector<Roadwork>, Refusal>;

Earthworks earthworksFor(const World& world, const orders::ShapeGround& order)
{
    constexpr int longestSide = 48;
    if (order.shaping != Shaping::Exact && order.grade != Grade{})
        return Refusal{MessageKey{"only an exact shape takes a height"}, order.area.min};
    const CheckedOrder plan = planOfArea(world, order.area, order.angle);
    if (!plan)
        return plan.error();
    const Footprint area = plan->footprint.value_or(Footprint::over(plan->area));
    if (!onMap(world, order.area.min) || !onMap(world, order.area.max) || area.bounds() != plan->area)
        return Refusal{refusals::offMap, order.area.min};
    if (std::max(area.size.x, area.size.y) > longestSide)
        return Refusal{Message{"ground is shaped at most %1 cells a side at a time", longestSide}, order.area.min};
    const Grade grade = order.shaping == Shaping::Exact ? order.grade : gradeFor(world, area, order.shaping);
    if (std::abs(grade.riseX) + std::abs(grade.riseY) > gentleRise)
        return Refusal{MessageKey{"a ramp there would be too steep; make it longer"}, plan->area.centre()};
    return earthworksOver(world, *plan, [&](Cell corner) { return grade.at(corner - plan->area.min); });
}

Earthworks earthworksFor(const World& world, const orders::ShapeCorners& order)
{
    if (!onMap(world, order.area.min) || !onMap(world, order.area.max))
        return Refusal{refusals::offMap, order.area.min};
    const Area area = Area::between(order.area.min, order.area.max);
    const Area corners{area.min, area.max + Cell{1, 1}};
    if (corners.cellCount() > orders::mostShapedCorners)
        return Refusal{Message{"at most %1 corners are shaped at a time", orders::mostShapedCorners}, area.min};
    if (corners.cellCount() != std::ssize(order.heights))
        return Refusal{Message{"it needs %1 heights, one for each corner", corners.cellCount()}, area.min};
    return earthworksOver(world, {area}, [&](Cell corner) {
        const Cell offset = corner - area.min;
        const int index = offset.y * corners.width() + offset.x;
        return order.heights[static_cast<std::size_t>(index)];
    });
}

Height readHeight(OrderReader& words)
{
    using Limits = std::numeric_limits<Height>;
    std::int32_t number = 0;
    words.read(number);
    return static_cast<Height>(std::clamp<std::int32_t>(number, Limits::min(), Limits::max()));
}

/// All that the two ways of giving a shape have in common.
template <class ShapingOrder>
struct EarthworkOrder {
    using Order = ShapingOrder;
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const Earthworks works = earthworksFor(world, order);
        if (!works)
            return works.error();
        OrderPlan plan{{works->front().cell, works->front().cell}};
        for (const Roadwork& work : *works) {
            plan.area = spanning(plan.area, {work.cell, work.cell});
            plan.cells.push_back(work.cell);
            addRoadCost(plan, (*world.rules)[work.kind], work.stints);
        }
        return plan;
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        const Earthworks works = earthworksFor(world, order);
        for (const Roadwork& work : *works) {
            addRoadwork(world, work);
            markInTheWay(world, work.cell, true);
        }
    }
};

struct ShapeGroundDefinition : EarthworkOrder<orders::ShapeGround> {
    static constexpr OrderVerb verb{"shape",
                                    "X1 Y1 X2 Y2 [angle 0..359] level|raise|lower|ramp|exact [HEIGHT RISE_X RISE_Y]",
                                    MessageKey{"Levels, raises or lowers the ground, or makes a ramp of it"}};

    static void read(OrderReader& words, Order& order)
    {
        readTurnedArea(words, order.area, order.angle);
        words.read(order.shaping);
        if (order.shaping == Shaping::Exact || !words.done())
            for (Height* field : {&order.grade.height, &order.grade.riseX, &order.grade.riseY})
                *field = readHeight(words);
    }

    static void write(OrderWriter& words, const Order& order)
    {
        writeTurnedArea(words, order.area, order.angle);
        words.write(order.shaping);
        if (order.shaping == Shaping::Exact || order.grade != Grade{})
            for (const std::int32_t number : {order.grade.height, order.grade.riseX, order.grade.riseY})
                words.write(number);
    }
};

struct ShapeCornersDefinition : EarthworkOrder<orders::ShapeCorners> {
    static constexpr OrderVerb verb{"shape_corners", "X1 Y1 X2 Y2 HEIGHT...",
                                    MessageKey{"Gives each corner of the ground a height of its own"}};

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.area);
        do
            order.heights.push_back(readHeight(words));
        while (!words.done());
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.area);
        for (const std::int32_t height : order.heights)
            words.write(height);
    }
};

struct CancelShapingDefinition : AreaWords<orders::CancelShaping> {
    using Order = orders::CancelShaping;
    static constexpr OrderVerb verb{"cancel_shape", "X1 Y1 X2 Y2 [angle 0..359]",
                                    MessageKey{"Drops the earthworks that are not done yet"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkArea(world, order.area, order.angle,
                         [&](Cell cell) { return earthworkAt(world, cell) != nullptr; });
    }

    static void apply(World& world, const Order&, const OrderPlan& plan)
    {
        forEachCellOf(plan, [&](Cell cell) {
            if (earthworkAt(world, cell))
                cancelRoadwork(world, cell);
        });
    }
};

} // namespace

STEADING_DEFINE_ORDER(ShapeGroundDefinition);
STEADING_DEFINE_ORDER(ShapeCornersDefinition);
STEADING_DEFINE_ORDER(CancelShapingDefinition);

} // namespace steading
