#include "game/orders/placement.h"

#include <cstdlib>

namespace steading {

Footprint footprintOf(const orders::Build& order, Cell usualSize)
{
    return Footprint::from(order.corner, order.offset, order.size != Cell{} ? order.size : usualSize, order.angle);
}

Footprint footprintOf(const orders::Move& order, const Footprint& present)
{
    return Footprint::from(order.corner, order.offset, present.size, order.angle.value_or(present.angle));
}

orders::Build buildOver(BuildingKind kind, const Footprint& footprint)
{
    const Cell corner = footprint.bounds().min;
    const Point origin = footprint.origin();
    return {kind, corner, footprint.angle, footprint.size,
            Point{origin.x - corner.x * Point::perCell, origin.y - corner.y * Point::perCell}};
}

orders::Move moveTo(Cell building, const Footprint& destination)
{
    const orders::Build place = buildOver({}, destination);
    return {building, place.corner, place.angle, place.offset};
}

Footprint rectangleBetween(Cell from, Cell to, Angle angle)
{
    if (angle.isRight())
        return Footprint::over(Area::between(from, to), angle);
    const Point first = Point::centreOf(from);
    const Point last = Point::centreOf(to);
    const Point across = Footprint{first, {}, angle}.localOf(last);
    const auto cellsFor = [](int length) { return (std::abs(length) + Point::perCell / 2) / Point::perCell + 1; };
    return {{(first.x + last.x) / 2, (first.y + last.y) / 2}, Cell::at(cellsFor(across.x), cellsFor(across.y)), angle};
}

bool isInRange(Angle angle, Point offset)
{
    return angle.isInRange() && std::min(offset.x, offset.y) >= 0 && std::max(offset.x, offset.y) < Point::perCell;
}

} // namespace steading
