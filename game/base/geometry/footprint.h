// A rectangle that lies on the map at any angle, and the cells that it covers: those whose centres are inside it. A
// centre on the line between two that abut belongs to only one. The cell under its middle is always covered.
//
// Its own frame has its origin in the middle, x along the front, and +y out of the door.
#pragma once

#include "game/base/geometry/angle.h"

namespace steading {

/// The four steps to the cells that share a side with one.
constexpr std::array<Cell, 4> sideSteps{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};

class FootprintCells;

struct Footprint {
    Point middle;
    Cell size; ///< Along the front, and from front to back.
    Angle angle;

    /// The one that covers exactly this area. The angle must be a right one.
    static Footprint over(Area area, Angle angle = {});
    /// The one whose bounds begin `offset` into the cell `corner`.
    static Footprint from(Cell corner, Point offset, Cell size, Angle angle);

    /// False of one from a file whose numbers are out of range, of which nothing else may be asked.
    bool isWellFormed() const;

    /// The least corner of the upright rectangle round it.
    Point origin() const;
    /// The cells that that rectangle touches. Those in its corners are not covered, unless the angle is a right one.
    Area bounds() const;

    Point pointAt(Point local) const;
    Cell cellAt(Point local) const;
    /// A point of the map, in its own frame.
    Point localOf(Point point) const;
    /// By which orders name a building.
    Cell middleCell() const;
    /// Outside the middle of the front. It shares a side with a covered cell, since nobody walks between two corners.
    Cell door() const;

    /// The covered cells of one row of the map, which may be none.
    Area row(int y) const;
    /// The corners of covered cells that lie on the line between rows `y - 1` and `y`.
    Area cornerRow(int y) const;
    bool covers(Cell cell) const;
    int cellCount() const;
    /// Row by row of the map: `for (Cell cell : footprint.cells())`.
    FootprintCells cells() const;
    /// In the order of `cells`. There must be so many.
    Cell nthCell(int index) const;

    /// By so many cells on every side.
    Footprint grown(int by) const { return {middle, Cell::at(size.x + 2 * by, size.y + 2 * by), angle}; }

    bool operator==(const Footprint&) const = default;
};
STEADING_DESCRIBE_ROW(Footprint, middle, size, angle);

/// A range, and its own iterator.
class FootprintCells {
public:
    struct End {};

    explicit FootprintCells(const Footprint& footprint);

    FootprintCells begin() const { return *this; }
    static End end() { return {}; }

    Cell operator*() const { return m_rest.min; }
    FootprintCells& operator++()
    {
        if (++m_rest.min.x > m_rest.max.x)
            findRow(m_rest.min.y + 1);
        return *this;
    }
    bool operator!=(End) const { return !m_rest.empty(); }

private:
    void findRow(int from);

    Footprint m_footprint;
    Area m_within; ///< Holds every covered cell.
    Area m_rest;   ///< Of the present row.
};

inline FootprintCells Footprint::cells() const
{
    return FootprintCells(*this);
}

} // namespace steading
