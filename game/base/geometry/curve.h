// The line of a road: a parabola through three cells, the points along it, and the cells that it crosses. It is all in
// integers, so every machine finds the same cells.
#pragma once

#include "game/base/cell.h"

#include <vector>

namespace steading {

/// It passes through the centres of all three. It is straight if `through` is one of its ends.
struct Curve {
    Cell from;
    Cell through;
    Cell to;

    static constexpr Curve straight(Cell from, Cell to) { return {from, from, to}; }
    constexpr bool isStraight() const { return through == from || through == to; }
    constexpr bool operator==(const Curve&) const = default;
};
STEADING_DESCRIBE_ROW(Curve, from, through, to);

/// A place on the centre line of a road.
struct RoadPlace {
    Point on;
    Point along; ///< The way that it runs there, one cell long.
};

/// From one end to the other, about two to a cell.
std::vector<Point> pointsOf(const Curve& curve);

/// From one end to the other, each sharing a side with the last. A curve may stray off the map, and one that doubles
/// back lists cells twice.
std::vector<Cell> cellsOf(const Curve& curve);

RoadPlace nearestOn(const Curve& curve, Point point);

/// In the units of a `Point`, rounded down.
int distanceBetween(Point one, Point other);

/// The way from one point to another, one cell long; east if they are the same.
Point wayBetween(Point from, Point to);

} // namespace steading
