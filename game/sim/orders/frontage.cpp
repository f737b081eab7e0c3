#include "game/sim/orders/frontage.h"

#include "game/sim/orders/siting.h"
#include "game/world/streets.h"

namespace steading {
namespace {

int nearestLine(int position)
{
    const int shifted = position + Point::perCell / 2;
    return shifted - (shifted % Point::perCell + Point::perCell) % Point::perCell;
}

} // namespace

orders::Build buildAt(const Rules& rules, BuildingKind kind, Point middle, Angle angle, Cell size)
{
    const BuildingRule& rule = rules[kind];
    Footprint footprint{middle, rule.dragged() && size != Cell{} ? size : rule.size, angle};
    if (footprint.size == Cell{1, 1}) {
        footprint.middle = Point::centreOf(middle.cell());
    } else if (angle.isRight()) {
        const Point origin = footprint.origin();
        footprint.middle = {middle.x + nearestLine(origin.x) - origin.x, middle.y + nearestLine(origin.y) - origin.y};
    }
    orders::Build order = buildOver(kind, footprint);
    order.size = footprint.size == rule.size ? Cell{} : footprint.size;
    return order;
}

std::optional<orders::Build> facingRoad(const World& world, BuildingKind kind, Point near, Cell size, BuildingId moved)
{
    constexpr int nudge = Point::perCell / 4;
    constexpr int mostSlides = 8;
    constexpr int mostStepsBack = 3;
    const int depth = footprintOf(*world.rules, {.kind = kind, .size = size}).size.y;
    const std::optional<RoadPlace> road = roadNear(world, near, depth + 1);
    if (!road)
        return std::nullopt;
    const Angle along = angleOf(road->along);
    const bool isAhead = Footprint{road->on, {}, along}.localOf(near).y > 0;
    const Footprint frame{road->on, {}, isAhead ? along + Facing::North : along};
    const auto orderAt = [&](int slide, int stepsBack) {
        const int back = frontFromRoad + stepsBack * nudge + depth * Point::perCell / 2;
        return buildAt(*world.rules, kind, frame.pointAt({slide * nudge, -back}), frame.angle, size);
    };
    for (int tried = 0; tried <= 2 * mostSlides; ++tried) {
        for (int stepsBack = 0; stepsBack <= mostStepsBack; ++stepsBack) {
            const orders::Build order = orderAt(tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2, stepsBack);
            if (checkPlace(world, (*world.rules)[kind], footprintOf(*world.rules, order), {.lifted = moved}))
                return order;
        }
    }
    return orderAt(0, 0);
}

} // namespace steading
