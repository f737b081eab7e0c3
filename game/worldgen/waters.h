// Where the river, the lakes and the streams lie.
#pragma once

#include "game/base/containers/grid.h"
#include "game/base/random.h"

namespace steading {

/// Distances here are in sixteenths of a cell.
constexpr int fine = 16;

/// A position in sixteenths of a cell.
struct Fine {
    int x = 0;
    int y = 0;

    Cell cell() const { return Cell::at(x / fine, y / fine); }
};

/// For each row, the column of the cheapest way down the map that moves at most one column a row.
std::vector<int> lowestWay(const Grid<int>& relief, bool sideways);

/// It winds a little, and has a point to a cell.
std::vector<Fine> streamCourse(std::uint64_t seed, Cell from, Cell to);

struct Waters {
    std::vector<Cell> river;
    // For each corner: how far it is from the shore, negative in the water. Beyond some seventy cells they stop
    // growing.
    Grid<int> toRiver;
    Grid<int> toStillWater; ///< Lakes, and the streams that drain them.
};

/// With `followLowGround` the river finds its way through `relief`; otherwise it winds where it likes. Lakes lie low.
Waters layWaters(std::uint64_t seed, const Grid<int>& relief, bool followLowGround, int lakes, unsigned threads);

} // namespace steading
