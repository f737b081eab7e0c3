#include "game/worldgen/towns/patchwork.h"

#include "game/sim/orders/siting.h"
#include "game/world/queries.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace steading {
namespace {

// In cells.
constexpr int narrowest = 5;
constexpr int overBorder = 5; ///< So that no strip is left along it.

Angle headingNear(const StreetPlan& plan, Cell cell)
{
    const int nearest = nearestWaypoint(plan, cell, StreetPlan::reach / 4, [](int) { return true; });
    return nearest == noIndex ? Angle{} : plan.waypoint(nearest).heading;
}

} // namespace

Patchwork::Patchwork(const World& world, const Borough& borough, const District& district, BuildingKind kind,
                     Covers covers)
    : m_world(world), m_borough(borough), m_kind(kind), m_rule((*world.rules)[kind]),
      m_grid{{district.middle.x * Point::perCell, district.middle.y * Point::perCell},
             {2 * reach, 2 * reach},
             borough.crowded ? Angle{} : headingNear(borough.streets, district.middle)},
      m_open(Grid<std::uint8_t>::filled(2 * reach, 2 * reach))
{
    const PlotCheck land(world, borough.streets, kind, district.middle, covers, {});
    for (const Cell square : m_open.area()) {
        if (squaredDistance(square, {reach, reach}) >= reach * reach)
            continue;
        const Cell cell = m_grid.cellAt(Point::centreOf(square - Cell{reach, reach}));
        if (land.isFree(cell) && borough.holds(cell, overBorder) && !borough.isWoodsOfAnother(district, cell)) {
            m_open[square] = 1;
            m_squares.push_back(square);
        }
    }
    // Squares at a right angle are the cells themselves.
    if (!m_grid.angle.isRight())
        for (const Cell cell : Area::around(district.middle, reach))
            if (!land.isFree(cell))
                markTaken(cell);
    for (const Street& street : borough.streets.streets)
        if (street.crossesWater)
            std::ranges::for_each(street.cells, [this](Cell cell) { markTaken(cell); });
    std::erase_if(m_squares, [this](Cell square) { return !isOpen(square); });
    std::ranges::stable_sort(m_squares, {}, [](Cell square) { return squaredDistance(square, {reach, reach}); });
}

Plot Patchwork::next(int leastCells, RandomStream& random)
{
    if (std::exchange(m_leastCells, leastCells) != leastCells)
        m_tried = 0;
    const int depthLiked = random.between(m_rule.size.y - 1, m_rule.maxSize.y);
    for (; m_tried < m_squares.size(); ++m_tried)
        if (const Cell square = m_squares[m_tried]; isOpen(square))
            if (const Area squares = largestFrom(square, depthLiked); squares.cellCount() >= leastCells)
                if (const Plot plot = plotOver(squares))
                    return plot;
    return std::nullopt;
}

void Patchwork::keepOff(const Footprint& field)
{
    if (walkingDistance(field.middleCell(), m_grid.middleCell()) > 12 * reach)
        return;
    // A baulk of one square sets fields off from each other, where there is land to spare.
    const int margin = tenths(m_borough.crowded ? 4 : 8);
    const Point half{field.size.x * Point::perCell / 2 + margin, field.size.y * Point::perCell / 2 + margin};
    const Cell middle = m_grid.localOf(field.middle).cell() + Cell{reach, reach};
    for (const Cell square : Area::around(middle, lengthOf(half) / Point::perCell + 2).within(m_open.area())) {
        const Point local = field.localOf(m_grid.pointAt(Point::centreOf(square - Cell{reach, reach})));
        if (std::abs(local.x) <= half.x && std::abs(local.y) <= half.y)
            m_open[square] = 0;
    }
}

/// The four squares round its centre, which leaves a verge.
void Patchwork::markTaken(Cell cell)
{
    const Point local = m_grid.localOf(Point::centreOf(cell)) + Point::centreOf({reach, reach});
    const Cell last = local.cell();
    for (const Cell square : Area{last - Cell{1, 1}, last}.within(m_open.area()))
        m_open[square] = 0;
}

/// With a corner at that square and the rest further from the middle, and no more than a farmer can work. Of those
/// that are nearly the largest, it is the one whose depth is most like the given one.
Area Patchwork::largestFrom(Cell square, int depthLiked) const
{
    const Cell away = Cell::at(square.x < reach ? -1 : 1, square.y < reach ? -1 : 1);
    const auto squareAt = [&](int x, int y) { return square + Cell::at(x * away.x, y * away.y); };
    std::pair best(0, Cell{1, 1});
    for (int depth = 1, open = m_rule.maxSize.x; depth <= m_rule.maxSize.y; ++depth) {
        for (int x = 0; x < open; ++x)
            open = isOpen(squareAt(x, depth - 1)) ? open : x;
        if (open < std::max<int>(narrowest, m_rule.minSize.x))
            break;
        const int width = std::min<int>(open, farmOfDepth(m_rule, depth).x);
        if (depth >= std::max<int>(narrowest, m_rule.minSize.y))
            best = std::max(best, std::pair(width * depth - 3 * std::abs(depth - depthLiked), Cell::at(width, depth)));
    }
    return Area::between(square, squareAt(best.second.x - 1, best.second.y - 1));
}

/// With its gate towards the middle.
Plot Patchwork::plotOver(Area squares) const
{
    const Point middle = partOf(Point::centreOf(squares.min) + Point::centreOf(squares.max), 1, 2) -
                         Point{reach * Point::perCell, reach * Point::perCell};
    const Footprint footprint{m_grid.pointAt(middle), Cell::at(squares.width(), squares.height()),
                              m_grid.angle + Angle(middle.y < 0 ? 0 : 2 * Angle::right)};
    const orders::Build order = buildOver(m_kind, footprint);
    const Result<Placement, Refusal> site = checkSite(m_world, order);
    return site && m_borough.serves(m_world.rules->ground, site->door) ? Plot(order) : std::nullopt;
}

} // namespace steading
