#include "game/steward/land/plot_fitter.h"

#include "game/profile/zone.h"
#include "game/rules/waterways.h"
#include "game/sim/orders/siting.h"
#include "game/steward/land/streets/bearings.h"
#include "game/steward/land/streets/lie_of_land.h"
#include "game/world/edit/worked_land.h"
#include "game/world/queries.h"
#include "game/world/streets.h"
#include "game/world/town/valley.h"

#include <algorithm>

namespace steading {
namespace {

bool isMarket(const BuildingRule& rule)
{
    return rule.isStore() && rule.service && rule.radius > 0;
}

bool isMeetingPlace(const BuildingRule& rule)
{
    return !rule.solid && rule.service && rule.radius > 0 && !rule.isOrnament();
}

/// A chapel or a town hall: large, and where people come to be served.
bool isLandmark(const BuildingRule& rule)
{
    constexpr int leastCells = 40;
    return rule.solid && rule.service && rule.profession && !rule.isStore() && rule.size.x * rule.size.y >= leastCells;
}

/// The most that the posts of one farm of the usual size are given to work.
int cellsOfAFarm(const BuildingRule& rule)
{
    return (rule.size.x * rule.size.y * 3 - 1) / 2;
}

bool isSizedToFit(const BuildingRule& rule)
{
    return rule.isFarm() && rule.dragged();
}

/// As wide as a farm of this depth should be.
Cell farmOfDepth(const BuildingRule& rule, int depth)
{
    const int deep = std::clamp<int>(depth, rule.minSize.y, rule.maxSize.y);
    return Cell::at(std::clamp<int>(cellsOfAFarm(rule) / deep, rule.minSize.x, rule.maxSize.x), deep);
}

} // namespace

int worthOfAStreet(const BuildingRule& rule)
{
    return rule.isFarm() ? 100 : rule.beds > 0 ? 260 : rule.isStore() || rule.deposit > 0 ? 50 : 130;
}

PlotFitter::PlotFitter(const World& world, const StreetPlan& plan, BuildingKind kind, Cell middle, Accepts accepts)
    : m_world(world), m_plan(plan), m_kind(kind), m_rule((*world.rules)[kind]), m_middle(middle),
      m_accepts(std::move(accepts)),
      m_size(isSizedToFit(m_rule) ? farmOfDepth(m_rule, m_rule.size.y * 5 / 4) : m_rule.size),
      m_lanes(std::min(m_size.x, m_size.y) > 10 && m_rule.solid ? Lanes::BuiltOver : Lanes::KeptClear)
{
}

Plot PlotFitter::onTheSquare() const
{
    if (!isMarket(m_rule) && !isMeetingPlace(m_rule))
        return std::nullopt;
    const Footprint& half = isMarket(m_rule) ? m_plan.marketPlace : m_plan.meetingPlace;
    // The streets round it are rounded to cells, so its very middle may not do.
    for (const Cell nudge : {Cell{}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
        if (const Plot plot =
                tryPlot({half.pointAt({tenths(4 * nudge.x), tenths(4 * nudge.y)}), m_size, half.angle}, m_lanes))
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
    const Spacing spacing = spacingAt(station.point);
    int setback = tenths(!m_rule.solid ? 9 : rank == StreetRank::Main && m_size.y < 8 ? 15 : 12);
    if (spacing == Spacing::Loose)
        setback += tenths(static_cast<int>(scramble(static_cast<std::uint64_t>(station.point.x)) % 12));
    const Point front = station.point - turned({0, setback}, angle);
    const Cell size = isSizedToFit(m_rule) ? fieldSizeAt(front, angle) : m_size;
    if (size == Cell{})
        return std::nullopt;
    const Footprint footprint{front - turned({0, size.y * Point::perCell / 2}, angle), size, angle};
    if (!isFree(footprint.middleCell(), m_lanes))
        return std::nullopt;
    return tryPlot(spacing == Spacing::Joined ? snugToRow(m_world, footprint) : footprint, m_lanes);
}

/// To fill the depth of its block, or else half of it; none if that leaves it too small to be worth its posts.
Cell PlotFitter::fieldSizeAt(Point front, Angle angle) const
{
    int depth = m_rule.maxSize.y + 3;
    for (const int aside : {0, 1 - m_size.x / 2, m_size.x / 2 - 1})
        for (int back = 1; back <= depth; ++back)
            if (!isFree((front + turned({aside * Point::perCell, -back * Point::perCell}, angle)).cell(), m_lanes))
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
    const bool westwards = land.centre().x < m_middle.x;
    const bool northwards = land.centre().y < m_middle.y;
    for (const Cell step : Area{{}, land.max - land.min}) {
        const Cell cell = Cell::at(westwards ? land.max.x - step.x : land.min.x + step.x,
                                   northwards ? land.max.y - step.y : land.min.y + step.y);
        if (!isFree(cell, m_lanes))
            continue;
        if (const Plot plot = anywhere ? tryPlot({Point::centreOf(cell), m_size, angle}, m_lanes) : byTheLand(cell))
            return plot;
    }
    return std::nullopt;
}

/// In line with a building that stands already, beside it or behind it, which wastes the least land.
Plot PlotFitter::besideAnother(Area area) const
{
    constexpr int stride = 3;
    const Area near = area.grown(m_size.x / 2 + stride).within(mapArea(m_world));
    std::vector<const Building*> others;
    for (int y = near.min.y; y <= near.max.y; y += stride)
        for (int x = near.min.x; x <= near.max.x; x += stride)
            if (const Building* other = buildingAt(m_world, Cell::at(x, y));
                other && !(*m_world.rules)[other->kind].isOrnament() && std::ranges::count(others, other) == 0)
                others.push_back(other);
    for (const Building* other : others) {
        const Footprint& its = other->footprint;
        const int gap = tenths(1) + (m_rule.solid && (*m_world.rules)[other->kind].solid ? passage + tenths(2) : baulk);
        const int aside = (its.size.x + m_size.x) * Point::perCell / 2 + gap;
        const int level = (its.size.y - m_size.y) * Point::perCell / 2;
        const int behind = (its.size.y + m_size.y) * Point::perCell / 2 + gap;
        for (const Point local : {Point{aside, level}, Point{-aside, level}, Point{0, -behind}, Point{0, behind}})
            if (const Plot plot = area.contains(its.cellAt(local))
                                      ? tryPlot({its.pointAt(local), m_size, its.angle}, m_lanes)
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
                                                    : atAnyAngle(cell, angleFacing(Point{} - uphill), m_lanes);
    }
    const int behind = m_size.y / 2 + 2;
    const auto isWet = [&](Cell step) {
        const Cell water = cell + Cell::at(step.x * behind, step.y * behind);
        return onMap(m_world, water) && isWater(ground.cells[water].terrain) && waterSuits(ground, m_rule, water);
    };
    if (std::ranges::none_of(neighbourSteps, isWet))
        return std::nullopt;
    return atAnyAngle(cell, angleFacing(inlandAt(ground, cell, behind + 3)), m_lanes);
}

Plot PlotFitter::atAnyAngle(Cell cell, Angle best, Lanes lanes) const
{
    Plot plot = tryPlot({Point::centreOf(cell), m_size, best}, lanes);
    for (int degrees = 0; degrees < Angle::full && !plot; degrees += Angle::right)
        if (m_rule.lode || std::abs(turnBetween(best, Angle(degrees))) < Angle::right / 2 + 10)
            plot = tryPlot({Point::centreOf(cell), m_size, Angle(degrees)}, lanes);
    return plot;
}

/// Lodes are few and small, so every place on them is tried.
Plot PlotFitter::onLode() const
{
    const std::vector<Cell> cells = cellsOfLodes(m_world, m_rule.lode, m_middle);
    for (const Lanes lanes : {Lanes::KeptClear, Lanes::BuiltOver})
        for (const Cell cell : cells)
            if (const Plot plot = isFree(cell, lanes) ? atAnyAngle(cell, angleToStreet(cell), lanes) : std::nullopt)
                return plot;
    return std::nullopt;
}

int PlotFitter::reach() const
{
    // A row of houses is measured from end to end.
    constexpr int row = 22;
    return m_rule.siting == Siting::Anywhere ? std::max(m_rule.maxSize.x + m_rule.maxSize.y / 2 + 6, row)
                                             : std::max(m_size.x, m_size.y) + 3;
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

Spacing PlotFitter::spacingAt(Point point) const
{
    // A hamlet is looser than the town that it lies outside.
    const int fromCentre = walkingDistance(point.cell(), m_plan.centre);
    return spacingFor(m_rule, std::min(fromCentre, walkingDistance(point.cell(), m_middle) * 5 / 2) / 10);
}

bool PlotFitter::isFree(Cell cell, Lanes lanes) const
{
    if (!onMap(m_world, cell) || occupantsOf(m_world, cell).building || m_world.state.surface[cell].road ||
        isWater(m_world.rules->ground.cells[cell].terrain))
        return false;
    switch (m_plan.reserveAt(cell)) {
    case Reserve::Nothing:
        return true;
    case Reserve::Waterfront:
        return m_rule.siting != Siting::Anywhere || m_rule.lode;
    case Reserve::Landmark:
        return isLandmark(m_rule);
    case Reserve::Square:
        return isMarket(m_rule) || isMeetingPlace(m_rule);
    case Reserve::Street:
        return lanes == Lanes::BuiltOver;
    }
    return false;
}

/// Off the lodes unless it works one, and with half of any deposit left.
Plot PlotFitter::tryPlot(const Footprint& footprint, Lanes lanes) const
{
    STEADING_COUNT("sites examined", 1);
    // Most fail at a corner, which is far cheaper to ask than every cell.
    const Point inset{footprint.size.x * Point::perCell / 2 - tenths(7),
                      footprint.size.y * Point::perCell / 2 - tenths(7)};
    for (const Point corner : {inset, Point{-inset.x, inset.y}, Point{inset.x, -inset.y}, Point{} - inset})
        if (!isFree(footprint.cellAt(corner), lanes))
            return std::nullopt;
    for (const Cell cell : footprint.cells())
        if (!isFree(cell, lanes))
            return std::nullopt;
    orders::Build order = buildOver(m_kind, footprint);
    order.size = isSizedToFit(m_rule) ? order.size : Cell{};
    const Placement site = placementOf(*m_world.rules, order);
    const bool suits =
        onMap(m_world, site.door) && m_accepts(site) && (m_rule.lode || !touchesLode(m_world, site.area)) &&
        keepsItsDistance(m_world, m_rule, footprint, spacingAt(footprint.middle)) && checkSite(m_world, order) &&
        (m_rule.deposit == 0 || 2 * depositLeft(m_world.state, m_rule, footprint) >= m_rule.deposit);
    return suits ? Plot(order) : std::nullopt;
}

} // namespace steading
