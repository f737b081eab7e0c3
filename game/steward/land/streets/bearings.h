// The few sums with headings that laying out streets and plots comes down to.
#pragma once

#include "game/base/geometry/angle.h"

namespace steading {

/// A length in `Point`'s units, from tenths of a cell.
constexpr int tenths(int count)
{
    return count * Point::perCell / 10;
}

constexpr Point operator+(Point a, Point b)
{
    return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b)
{
    return {a.x - b.x, a.y - b.y};
}

inline Point stride(Angle heading, int length)
{
    return turned({length, 0}, heading);
}

constexpr Point partOf(Point way, int parts, int outOf)
{
    return {way.x * parts / outOf, way.y * parts / outOf};
}

inline Angle bearing(Cell from, Cell to)
{
    return angleOf(Point::centreOf(to) - Point::centreOf(from));
}

/// The least turn, in degrees either way, that brings one heading to another or to one of its like: those that are a
/// whole number of `period` degrees from it.
constexpr int turnBetween(Angle from, Angle to, int period = Angle::full)
{
    return ((to - from).degrees + period / 2) % period - period / 2;
}

} // namespace steading
