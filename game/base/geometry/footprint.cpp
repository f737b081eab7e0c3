#include "game/base/geometry/footprint.h"

#include <bit>
#include <cstdlib>
#include <limits>
#include <utility>

namespace steading {
namespace {

constexpr int halfCell = Point::perCell / 2;
constexpr Area noCells{{0, 0}, {-1, -1}};

constexpr std::int64_t floorDivide(std::int64_t number, std::int64_t positive)
{
    return number / positive - (number % positive < 0 ? 1 : 0);
}

/// A point on the line between two cells is in the lesser.
constexpr int cellUnder(std::int64_t position)
{
    return static_cast<int>((position - 1) >> std::countr_zero(unsigned{Point::perCell}));
}

/// From the middle to the sides of the upright rectangle round it.
Point halfExtentOf(Cell size, Angle angle)
{
    if (angle.isRight())
        return angle.isSideways() ? Point{size.y * halfCell, size.x * halfCell}
                                  : Point{size.x * halfCell, size.y * halfCell};
    const std::int64_t sin = std::abs(sine(angle));
    const std::int64_t cos = std::abs(cosine(angle));
    const auto roundedUp = [](std::int64_t scaled) {
        return static_cast<std::int32_t>((scaled * halfCell + trigScale - 1) / trigScale);
    };
    return {roundedUp(size.x * cos + size.y * sin), roundedUp(size.x * sin + size.y * cos)};
}

/// The cells whose centres lie in the upright rectangle round it.
Area centresWithin(const Footprint& footprint)
{
    const Point half = halfExtentOf(footprint.size, footprint.angle);
    const auto [x, y] = footprint.middle;
    return {Cell::at(cellUnder(x - half.x + halfCell), cellUnder(y - half.y + halfCell)),
            Cell::at(cellUnder(x + half.x - halfCell), cellUnder(y + half.y - halfCell))};
}

/// A measure along one of a turned footprint's axes. For the cells of one row it is `slope * x + start`.
struct AxisOverRow {
    std::int64_t slope = 0;
    std::int64_t start = 0;
    std::int64_t half = 0; ///< Of the footprint.

    bool holds(int x) const { return std::abs(slope * x + start) < half; }
};

std::array<AxisOverRow, 2> axesOverRow(const Footprint& footprint, int y)
{
    // Each centre is moved by a fraction of a point, so that it lies on one side of every line.
    constexpr std::int64_t fine = 8;
    const std::int64_t dx = fine * (halfCell - footprint.middle.x) + 2;
    const std::int64_t dy = fine * (y * Point::perCell + halfCell - footprint.middle.y) + 1;
    const std::int64_t sin = sine(footprint.angle);
    const std::int64_t cos = cosine(footprint.angle);
    constexpr std::int64_t step = fine * Point::perCell;
    constexpr std::int64_t half = fine * halfCell * trigScale;
    return {{{step * cos, dx * cos + dy * sin, half * footprint.size.x},
             {-step * sin, dy * cos - dx * sin, half * footprint.size.y}}};
}

/// `within` is what `centresWithin` gives, which is the same for every row.
Area rowOf(const Footprint& footprint, int y, Area within)
{
    if (y < within.min.y || y > within.max.y)
        return noCells;
    if (footprint.angle.isRight())
        return {Cell::at(within.min.x, y), Cell::at(within.max.x, y)};
    std::int64_t first = within.min.x;
    std::int64_t last = within.max.x;
    for (const auto& [slope, start, half] : axesOverRow(footprint, y)) {
        const std::int64_t rising = slope < 0 ? -start : start;
        first = std::max(first, floorDivide(-half - rising, std::abs(slope)) + 1);
        last = std::min(last, floorDivide(half - rising - 1, std::abs(slope)));
    }
    if (const Cell heart = footprint.middleCell(); heart.y == y) {
        const bool none = first > last;
        first = none ? heart.x : std::min<std::int64_t>(first, heart.x);
        last = none ? heart.x : std::max<std::int64_t>(last, heart.x);
    }
    return first > last ? noCells : Area{Cell::at(static_cast<int>(first), y), Cell::at(static_cast<int>(last), y)};
}

bool isBeside(const Footprint& footprint, Cell cell)
{
    return !footprint.covers(cell) &&
           std::ranges::any_of(sideSteps, [&](Cell step) { return footprint.covers(cell + step); });
}

} // namespace

Footprint Footprint::over(Area area, Angle angle)
{
    const Cell upright = Cell::at(area.width(), area.height());
    return from(area.min, {}, angle.isSideways() ? Cell{upright.y, upright.x} : upright, angle);
}

Footprint Footprint::from(Cell corner, Point offset, Cell size, Angle angle)
{
    const Point half = halfExtentOf(size, angle);
    return {{corner.x * Point::perCell + offset.x % Point::perCell + half.x,
             corner.y * Point::perCell + offset.y % Point::perCell + half.y},
            size,
            angle};
}

bool Footprint::isWellFormed() const
{
    constexpr int most = 8192;
    const auto isNear = [](int position) { return position > 0 && position < most * Point::perCell; };
    return angle.isInRange() && Area{{1, 1}, {most, most}}.contains(size) && isNear(middle.x) && isNear(middle.y);
}

Point Footprint::origin() const
{
    const Point half = halfExtentOf(size, angle);
    return {middle.x - half.x, middle.y - half.y};
}

Area Footprint::bounds() const
{
    const Point half = halfExtentOf(size, angle);
    return {Cell::at(cellUnder(middle.x - half.x + 1), cellUnder(middle.y - half.y + 1)),
            Cell::at(cellUnder(middle.x + half.x), cellUnder(middle.y + half.y))};
}

Point Footprint::pointAt(Point local) const
{
    const Point way = turned(local, angle);
    return {middle.x + way.x, middle.y + way.y};
}

Cell Footprint::cellAt(Point local) const
{
    const Point point = pointAt(local);
    return Cell::at(cellUnder(point.x), cellUnder(point.y));
}

Point Footprint::localOf(Point point) const
{
    return turned({point.x - middle.x, point.y - middle.y}, Angle() - angle);
}

Cell Footprint::middleCell() const
{
    return Cell::at(cellUnder(middle.x), cellUnder(middle.y));
}

Cell Footprint::door() const
{
    // Where two cells share the middle of the front, it is the one that turns with the building.
    constexpr int aside = Point::perCell / 32;
    const Point front = pointAt({aside, (size.y + 1) * halfCell});
    const Cell ahead = Cell::at(cellUnder(front.x), cellUnder(front.y));
    if (angle.isRight() && isBeside(*this, ahead))
        return ahead;
    std::pair best(std::numeric_limits<int>::max(), ahead);
    for (const Cell cell : Area::around(ahead, 2)) {
        const Point way{Point::centreOf(cell).x - front.x, Point::centreOf(cell).y - front.y};
        if (const std::pair rank(way.x * way.x + way.y * way.y, cell); rank < best && isBeside(*this, cell))
            best = rank;
    }
    return best.second;
}

Area Footprint::row(int y) const
{
    return rowOf(*this, y, centresWithin(*this));
}

Area Footprint::cornerRow(int y) const
{
    const Area within = centresWithin(*this);
    const Area above = rowOf(*this, y - 1, within);
    const Area below = rowOf(*this, y, within);
    if (above.empty() && below.empty())
        return noCells;
    const Area one = above.empty() ? below : above;
    const Area other = below.empty() ? above : below;
    return {Cell::at(std::min(one.min.x, other.min.x), y), Cell::at(std::max(one.max.x, other.max.x) + 1, y)};
}

bool Footprint::covers(Cell cell) const
{
    const Area within = centresWithin(*this);
    if (angle.isRight())
        return within.contains(cell);
    if (cell.y == middleCell().y)
        return rowOf(*this, cell.y, within).contains(cell);
    return within.contains(cell) &&
           std::ranges::all_of(axesOverRow(*this, cell.y), [&](const AxisOverRow& axis) { return axis.holds(cell.x); });
}

int Footprint::cellCount() const
{
    if (angle.isRight())
        return size.x * size.y;
    const Area within = centresWithin(*this);
    int count = 0;
    for (int y = within.min.y; y <= within.max.y; ++y)
        count += rowOf(*this, y, within).cellCount();
    return count;
}

Cell Footprint::nthCell(int index) const
{
    const Area within = centresWithin(*this);
    if (angle.isRight())
        return within.min + Cell::at(index % within.width(), index / within.width());
    for (int y = within.min.y; y <= within.max.y; ++y) {
        const Area run = rowOf(*this, y, within);
        if (index < run.cellCount())
            return run.min + Cell::at(index, 0);
        index -= run.cellCount();
    }
    return middleCell();
}

FootprintCells::FootprintCells(const Footprint& footprint) : m_footprint(footprint), m_within(centresWithin(footprint))
{
    findRow(m_within.min.y);
}

void FootprintCells::findRow(int from)
{
    m_rest = noCells;
    for (int y = from; y <= m_within.max.y && m_rest.empty(); ++y)
        m_rest = rowOf(m_footprint, y, m_within);
}

} // namespace steading
