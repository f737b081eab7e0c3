#include "game/steward/land/plot_fitter.h"

#include "game/rules/waterways.h"
#include "game/steward/land/streets/bearings.h"
#include "game/steward/land/streets/lie_of_land.h"
#include "game/world/queries.h"
#include "game/world/streets.h"
#include "game/world/town/valley.h"

#include <algorithm>

namespace steading {

int worthOfAStreet(const BuildingRule& rule)
{
    return rule.isFarm() ? 100 : rule.beds > 0 ? 260 : rule.isStore() || rule.deposit > 0 ? 50 : 130;
}

PlotFitter::PlotFitter(const World& world, const StreetPlan& plan, BuildingKind kind, Cell size, Cell middle,
                       Covers covers, PlotCheck::Accepts accepts)
    : m_world(world), m_plan(plan), m_rule((*world.rules)[kind]), m_middle(middle), m_size(size),
      m_check(world, plan, kind, middle, covers, std::move(accepts))
{
}

Plot PlotFitter::onTheSquare() const
{
    if (isLandmark(m_rule))
        for (const Footprint& ground : m_plan.landmarks)
            if (const Plot plot =
                    near(ground.pointAt({0, (ground.size.y - m_size.y) * Point::perCell / 2}), ground.angle))
                return plot;
    if (!isMarket(m_rule) && !isMeetingPlace(m_rule))
        return std::nullopt;
    const Footprint& half = isMarket(m_rule) ? m_plan.marketPlace : m_plan.meetingPlace;
    return near(half.middle, half.angle);
}

/// The streets round a place are rounded to cells, so the very spot may not do.
Plot PlotFitter::near(Point middle, Angle angle) const
{
    for (const Cell nudge : {Cell{}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
        if (const Plot plot =
                m_check.tryPlot({middle + turned({tenths(5 * nudge.x), tenths(5 * nudge.y)}, angle), m_size, angle}))
            return plot;
    return std::nullopt;
}

Plot PlotFitter::onFrontage(const Frontage& frontage) const
{
    const std::vector<Station>& stations = frontage.stations;
    const bool backwards = squaredDistance(stations.back().point.cell(), m_middle) <
                           squaredDistance(stations.front().point.cell(), m_middle);
    for (std::size_t step = 0; step < stations.size(); ++step)
        for (const int side : {1, -1})
            if (const Plot plot =
                    facingStreet(stations[backwards ? stations.size() - 1 - step : step], side, frontage.rank))
                return plot;
    return std::nullopt;
}

Plot PlotFitter::facingStreet(const Station& station, int side, StreetRank rank) const
{
    const Angle angle = station.heading + Angle(side > 0 ? 0 : 2 * Angle::right);
    const PlotSpacing spacing = m_check.spacingAt(station.point);
    int setback = tenths(!m_rule.solid ? 9 : rank == StreetRank::Main && m_size.y < 8 ? 13 : 10);
    if (spacing == PlotSpacing::Loose)
        setback += tenths(static_cast<int>(scramble(static_cast<std::uint64_t>(station.point.x)) % 12));
    const Point front = station.point - turned({0, setback}, angle);
    const Cell size = isSizedToFit(m_rule) && m_size == usualSizeOf(m_rule) ? fieldSizeAt(front, angle) : m_size;
    if (size == Cell{})
        return std::nullopt;
    const Footprint footprint{front - turned({0, size.y * Point::perCell / 2}, angle), size, angle};
    if (!m_check.isFree(footprint.middleCell()))
        return std::nullopt;
    return m_check.tryPlot(spacing == PlotSpacing::Joined ? snugToRow(m_world, footprint) : footprint);
}

/// To fill the depth of its block, or else half of it; none if that leaves it too small to be worth its posts.
Cell PlotFitter::fieldSizeAt(Point front, Angle angle) const
{
    int depth = m_rule.maxSize.y + 3;
    for (const int aside : {0, 1 - m_size.x / 2, m_size.x / 2 - 1})
        for (int back = 1; back <= depth; ++back)
            if (!m_check.isFree((front + turned({aside * Point::perCell, -back * Point::perCell}, angle)).cell()))
                depth = back - 1;
    const Cell size = depth > m_rule.maxSize.y + 2 ? m_size : farmOfDepth(m_rule, depth - 1);
    return size.y < depth && size.x * size.y * 5 >= m_size.x * m_size.y * 4 ? size : Cell{};
}

Plot PlotFitter::within(Area area) const
{
    const Area land = area.within(mapArea(m_world));
    if (land.empty())
        return std::nullopt;
    const bool anywhere = m_rule.siting == Siting::Anywhere;
    if (const Plot plot = anywhere ? besideAnother(land) : std::nullopt)
        return plot;
    const Angle angle = anywhere ? angleToStreet(land.centre()) : Angle{};
    // Every second cell will do, for what needs no shore.
    const bool coarse = !m_rule.standsByWater();
    const bool westwards = land.centre().x < m_middle.x;
    const bool northwards = land.centre().y < m_middle.y;
    for (const Cell step : Area{{}, land.max - land.min}) {
        const Cell cell = Cell::at(westwards ? land.max.x - step.x : land.min.x + step.x,
                                   northwards ? land.max.y - step.y : land.min.y + step.y);
        if ((coarse && step.x % 2 + step.y % 2 > 0) || !m_check.hasRoomAt(cell, m_size))
            continue;
        if (const Plot plot = anywhere ? m_check.tryPlot({Point::centreOf(cell), m_size, angle}) : byTheLand(cell))
            return plot;
    }
    return std::nullopt;
}

/// In line with a building that stands already, beside it or behind it, which wastes the least land.
Plot PlotFitter::besideAnother(Area area) const
{
    constexpr int stride = 3;
    const Area round = area.grown(m_size.x / 2 + stride).within(mapArea(m_world));
    std::vector<const Building*> others;
    for (int y = round.min.y; y <= round.max.y; y += stride)
        for (int x = round.min.x; x <= round.max.x; x += stride)
            if (const Building* other = buildingAt(m_world, Cell::at(x, y));
                other && !(*m_world.rules)[other->kind].isOrnament() && std::ranges::count(others, other) == 0)
                others.push_back(other);
    for (const Building* other : others) {
        const Footprint& its = other->footprint;
        const int gapOnFoot = m_rule.isFarm() ? passage : baulk;
        const int gap =
            tenths(1) + (m_rule.solid && (*m_world.rules)[other->kind].solid ? passage + tenths(2) : gapOnFoot);
        const int aside = (its.size.x + m_size.x) * Point::perCell / 2 + gap;
        const int level = (its.size.y - m_size.y) * Point::perCell / 2;
        const int behind = (its.size.y + m_size.y) * Point::perCell / 2 + gap;
        for (const Point local : {Point{aside, level}, Point{-aside, level}, Point{0, -behind}, Point{0, behind}})
            if (const Plot plot = area.contains(its.cellAt(local))
                                      ? m_check.tryPlot({its.pointAt(local), m_size, its.angle})
                                      : std::nullopt)
                return plot;
    }
    return std::nullopt;
}

/// With its back to the water or the hill.
Plot PlotFitter::byTheLand(Cell cell) const
{
    const Ground& ground = m_world.rules->ground;
    if (m_rule.siting == Siting::Hillside) {
        const Point uphill = slopeAt(ground, cell);
        return lengthOf(uphill) < heightPerCell / 3 ? std::nullopt
                                                    : atAnyAngle(m_check, cell, angleFacing(Point{} - uphill));
    }
    const int behind = m_size.y / 2 + 2;
    const auto isWet = [&](Cell step) {
        const Cell water = cell + Cell::at(step.x * behind, step.y * behind);
        return onMap(m_world, water) && isWater(ground.cells[water].terrain) && waterSuits(ground, m_rule, water);
    };
    if (std::ranges::none_of(neighbourSteps, isWet))
        return std::nullopt;
    return atAnyAngle(m_check, cell, angleFacing(inlandAt(ground, cell, behind + 3)));
}

Plot PlotFitter::atAnyAngle(const PlotCheck& check, Cell cell, Angle best) const
{
    Plot plot = check.tryPlot({Point::centreOf(cell), m_size, best});
    for (int degrees = 0; degrees < Angle::full && !plot; degrees += Angle::right)
        if (m_rule.lode || std::abs(turnBetween(best, Angle(degrees))) < Angle::right / 2 + 10)
            plot = check.tryPlot({Point::centreOf(cell), m_size, Angle(degrees)});
    return plot;
}

/// Lodes are few and small, so every place on them is tried.
Plot PlotFitter::onLode() const
{
    const std::vector<Cell> cells = cellsOfLodes(m_world, m_rule.lode, m_middle);
    for (const PlotCheck& check : {m_check, m_check.overAnyStreet()})
        for (const Cell cell : cells)
            if (const Plot plot = check.isFree(cell) ? atAnyAngle(check, cell, angleToStreet(cell)) : std::nullopt)
                return plot;
    return std::nullopt;
}

int PlotFitter::reachFromStreet() const
{
    return isSizedToFit(m_rule) ? std::max(m_rule.maxSize.x, m_rule.maxSize.y) + 6 : m_size.x / 2 + m_size.y + 5;
}

int PlotFitter::reachFromArea() const
{
    return std::max(m_size.x, m_size.y) * 3 / 4 + 4;
}

/// Facing the nearest street of the plan, or else the nearest road.
Angle PlotFitter::angleToStreet(Cell cell) const
{
    const auto facing = [&](Point street, Angle heading) {
        const bool ahead = turned(street - Point::centreOf(cell), Angle{} - heading).y >= 0;
        return heading + Angle(ahead ? 0 : 2 * Angle::right);
    };
    if (const int nearest = nearestWaypoint(m_plan, cell, 40, [](int) { return true; }); nearest != noIndex)
        return facing(Point::centreOf(m_plan.waypoint(nearest).cell), m_plan.waypoint(nearest).heading);
    const std::optional<RoadPlace> road = roadNear(m_world, Point::centreOf(cell), plotSquareSide / 2);
    return road ? facing(road->on, angleOf(road->along)) : Angle{};
}

} // namespace steading
