// Places on the map: a cell, a rectangle of cells, and a point between cells in fixed point.
#pragma once

#include "game/base/describe.h"

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace steading {

struct Cell {
    std::int16_t x = 0;
    std::int16_t y = 0;

    static constexpr Cell at(int x, int y) { return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)}; }
    constexpr auto operator<=>(const Cell&) const = default;
};
STEADING_DESCRIBE_ROW(Cell, x, y);

constexpr Cell operator+(Cell a, Cell b)
{
    return Cell::at(a.x + b.x, a.y + b.y);
}
constexpr Cell operator-(Cell a, Cell b)
{
    return Cell::at(a.x - b.x, a.y - b.y);
}

/// The eight steps, turning from +x towards +y. The odd ones are diagonal.
constexpr std::array<Cell, 8> neighbourSteps{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr int squaredDistance(Cell a, Cell b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// The length of the shortest walk over open ground, in tenths of a cell.
constexpr int walkingDistance(Cell a, Cell b)
{
    const int dx = a.x > b.x ? a.x - b.x : b.x - a.x;
    const int dy = a.y > b.y ? a.y - b.y : b.y - a.y;
    return 10 * std::max(dx, dy) + 4 * std::min(dx, dy);
}

/// A rectangle that holds both of its corners.
struct Area {
    Cell min;
    Cell max;

    static constexpr Area between(Cell a, Cell b)
    {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    static constexpr Area around(Cell centre, int reach) { return Area{centre, centre}.grown(reach); }

    constexpr int width() const { return max.x - min.x + 1; }
    constexpr int height() const { return max.y - min.y + 1; }
    constexpr bool empty() const { return width() <= 0 || height() <= 0; }
    constexpr int cellCount() const { return empty() ? 0 : width() * height(); }
    constexpr Cell centre() const { return Cell::at((min.x + max.x) / 2, (min.y + max.y) / 2); }
    constexpr bool contains(Cell c) const { return c.x >= min.x && c.x <= max.x && c.y >= min.y && c.y <= max.y; }
    constexpr Area grown(int by) const { return {Cell::at(min.x - by, min.y - by), Cell::at(max.x + by, max.y + by)}; }
    /// The part that lies in `other`, which may be empty.
    constexpr Area within(Area other) const
    {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
    constexpr bool operator==(const Area&) const = default;

    /// Visits the cells row by row: `for (Cell cell : area)`.
    struct Iterator {
        Cell cell;
        std::int16_t left;
        std::int16_t right;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++()
        {
            cell = cell.x < right ? Cell::at(cell.x + 1, cell.y) : Cell::at(left, cell.y + 1);
            return *this;
        }
        constexpr bool operator!=(const Iterator& other) const { return cell.y != other.cell.y; }
    };
    constexpr Iterator begin() const { return empty() ? end() : Iterator{min, min.x, max.x}; }
    constexpr Iterator end() const { return {Cell::at(min.x, max.y + 1), min.x, max.x}; }
};
STEADING_DESCRIBE_ROW(Area, min, max);

/// A position in 256ths of a cell. Cell (0, 0) reaches from 0 to 256, so its centre is (128, 128).
struct Point {
    static constexpr int perCell = 256;

    std::int32_t x = 0;
    std::int32_t y = 0;

    static constexpr Point centreOf(Cell c) { return {c.x * perCell + perCell / 2, c.y * perCell + perCell / 2}; }
    constexpr Cell cell() const { return Cell::at(x / perCell, y / perCell); }
    constexpr bool operator==(const Point&) const = default;
};
STEADING_DESCRIBE_ROW(Point, x, y);

/// The map is stamped, built into scenes and culled in squares of this many cells a side.
constexpr int chunkSide = 32;

} // namespace steading
