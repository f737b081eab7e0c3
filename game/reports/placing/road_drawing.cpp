#include "game/reports/placing/road_drawing.h"

#include "game/base/geometry/footprint.h"
#include "game/sim/orders/orders.h"
#include "game/world/queries.h"
#include "game/world/streets.h"

#include <algorithm>
#include <cmath>

namespace steading::reports {
namespace {

bool endsARoad(const World& world, Cell cell)
{
    return std::ranges::count_if(sideSteps, [&](Cell step) { return hasRoad(world, cell + step); }) <= 1;
}

/// From how far a cell draws the end of a new road to itself.
int pullOf(const World& world, Cell cell)
{
    if (hasRoad(world, cell))
        return endsARoad(world, cell) ? Point::perCell * 9 / 4 : Point::perCell * 5 / 4;
    return occupantsOf(world, cell).doors > 0 ? Point::perCell * 7 / 4 : 0;
}

std::optional<Cell> joinNear(const World& world, Point point)
{
    std::optional<Cell> best;
    int strongest = 0;
    for (const Cell cell : Area::around(point.cell(), 2).within(mapArea(world))) {
        if (const int pull = pullOf(world, cell) - distanceBetween(point, Point::centreOf(cell)); pull > strongest) {
            strongest = pull;
            best = cell;
        }
    }
    return best;
}

/// Leaves along the heading, and bends evenly to its end. A turn too sharp for that makes a corner.
Curve settingOut(Cell from, Point heading, Cell to)
{
    const Cell chord = to - from;
    const double length = std::hypot(chord.x, chord.y);
    const double scale = std::hypot(heading.x, heading.y);
    const double ahead = chord.x * heading.x + chord.y * heading.y;
    if (ahead <= 0)
        return Curve::straight(from, to);
    // The tangents at its two ends meet this far along the heading, and it passes halfway from there to the chord.
    const double reach = std::min(length * length * scale / (2 * ahead), length) / scale;
    const double x = (2 * heading.x * reach + chord.x) / 4;
    const double y = (2 * heading.y * reach + chord.y) / 4;
    if (std::abs(x * chord.y - y * chord.x) / length < 0.5)
        return Curve::straight(from, to);
    return {from, from + Cell::at(static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))), to};
}

} // namespace

DrawnRoad drawRoad(const World& world, const protocol::gestures::Road& road, protocol::Snapping snapping)
{
    const std::optional<Cell> start = road.heading ? std::nullopt : joinNear(world, road.from);
    const Cell from = start.value_or(road.from.cell());
    std::optional<Cell> end = joinNear(world, road.to);
    if (end == from && road.to != road.from)
        end.reset();
    Cell to = end.value_or(road.to.cell());

    DrawnRoad drawn{Curve::straight(from, to)};
    if (snapping == protocol::Snapping::Grid) {
        to = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Cell{to.x, from.y} : Cell{from.x, to.y};
        drawn.curve = Curve::straight(from, to);
    } else if (road.through) {
        drawn.curve.through = road.through->cell();
    } else if (road.heading) {
        drawn.curve = settingOut(from, *road.heading, to);
    }
    if (start)
        drawn.joins.push_back(from);
    if (end == to && to != from)
        drawn.joins.push_back(to);
    return drawn;
}

Command orderToUnlay(const World& world, const protocol::gestures::Unlay& unlay)
{
    const Curve* under = unlay.from == unlay.to ? curveAt(world, unlay.from) : nullptr;
    const orders::CancelCurve whole{unlay.kind, under ? *under : Curve::straight(unlay.from, unlay.to)};
    return check(world, whole) ? Command(whole) : orders::CancelRoad{unlay.kind, unlay.from, unlay.to};
}

} // namespace steading::reports
