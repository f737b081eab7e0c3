#include "game/world/streets.h"

#include "game/world/queries.h"
#include "game/world/roads/cell_roads.h"

namespace steading {
namespace {

struct PlaceOnRoad {
    Cell cell;
    RoadPlace place;
};

/// Moves along the road towards a point, by no more than a cell's share of it.
RoadPlace slidTowards(RoadPlace place, Point point)
{
    constexpr std::int64_t furthest = Point::perCell * 3 / 5;
    const auto [on, along] = place;
    const std::int64_t ahead = std::int64_t{point.x - on.x} * along.x + std::int64_t{point.y - on.y} * along.y;
    const auto slide = static_cast<int>(std::clamp(ahead / Point::perCell, -furthest, furthest));
    return {{on.x + along.x * slide / Point::perCell, on.y + along.y * slide / Point::perCell}, along};
}

std::optional<PlaceOnRoad> nearestRoad(const World& world, Point point, int reach)
{
    const Cell centre = point.cell();
    const std::optional<Cell> first =
        searchOutwards(world, centre, reach, [&](Cell cell) { return hasRoad(world, cell); });
    if (!first)
        return std::nullopt;
    // The centre line lies within a cell of its cells, so any that is further off than this cannot be nearer.
    const auto gapTo = [&](Cell cell) { return distanceBetween(point, Point::centreOf(cell)); };
    int doubt = gapTo(*first) + Point::perCell;
    std::optional<PlaceOnRoad> best;
    int least = 0;
    for (const Cell cell : Area::around(centre, std::min(reach, doubt / Point::perCell + 1))) {
        if (!hasRoad(world, cell) || gapTo(cell) > doubt)
            continue;
        const RoadPlace place = slidTowards(middleOfRoad(world, cell), point);
        if (const int gap = distanceBetween(point, place.on); !best || gap < least) {
            best = {cell, place};
            least = gap;
            doubt = std::min(doubt, gap + Point::perCell);
        }
    }
    return best;
}

/// The fewest cells of road that join two, both included; or none.
std::vector<Cell> roadCellsBetween(const World& world, Cell from, Cell to)
{
    constexpr int longestWayRound = 40;
    const Area window = Area::between(from, to).grown(longestWayRound).within(mapArea(world));
    auto towardsEnd = Grid<std::uint8_t>::filled(window.width(), window.height(), noStep);
    std::vector<Cell> reached{to};
    for (std::size_t next = 0; next < reached.size() && reached[next] != from; ++next) {
        for (std::uint8_t side = 0; side < noStep; side += 2) {
            const Cell cell = reached[next] - neighbourSteps[side];
            if (window.contains(cell) && towardsEnd[cell - window.min] == noStep && hasRoad(world, cell)) {
                towardsEnd[cell - window.min] = side;
                reached.push_back(cell);
            }
        }
    }
    if (from != to && towardsEnd[from - window.min] == noStep)
        return {};
    std::vector<Cell> cells;
    for (Cell cell = from; cell != to; cell = cell + neighbourSteps[towardsEnd[cell - window.min]])
        cells.push_back(cell);
    cells.push_back(to);
    return cells;
}

} // namespace

bool hasRoad(const World& world, Cell cell)
{
    if (!onMap(world, cell))
        return false;
    if (world.state.surface[cell].road)
        return true;
    const Roadwork* work = world.state.roadworks.find(occupantsOf(world, cell).roadwork);
    return work && work->kind && !(*world.rules)[work->kind].isEarthwork();
}

const Curve* curveAt(const World& world, Cell cell)
{
    return hasRoad(world, cell) ? curveFollowed(world.state.roadways, cell) : nullptr;
}

const Curve* curveFollowed(const Roadways& roadways, Cell cell)
{
    const std::uint32_t number = roadways.followed[cell];
    return number == 0 ? nullptr : roadways.curves.find(roadways.curves.idAt(number - 1));
}

RoadPlace middleOfRoad(const World& world, Cell cell)
{
    const Curve* curve = curveAt(world, cell);
    return curve ? nearestOn(*curve, Point::centreOf(cell)) : middleOfCellRoad(world, cell);
}

std::optional<RoadPlace> roadNear(const World& world, Point point, int reach)
{
    const std::optional<PlaceOnRoad> nearest = nearestRoad(world, point, reach);
    return nearest ? std::optional(nearest->place) : std::nullopt;
}

std::vector<Point> followRoad(const World& world, Point from, Point to)
{
    constexpr int reach = 8;
    constexpr int leastStep = Point::perCell / 3;
    const std::optional<PlaceOnRoad> start = nearestRoad(world, from, reach);
    const std::optional<PlaceOnRoad> end = nearestRoad(world, to, reach);
    const std::vector<Cell> cells =
        start && end ? roadCellsBetween(world, start->cell, end->cell) : std::vector<Cell>();
    if (!start || !end || cells.empty())
        return {};
    std::vector<Point> points{start->place.on};
    for (std::size_t index = 1; index + 1 < cells.size(); ++index) {
        // Points that crowd one another would give a poor direction.
        const Point point = middleOfRoad(world, cells[index]).on;
        if (std::min(distanceBetween(point, points.back()), distanceBetween(point, end->place.on)) >= leastStep)
            points.push_back(point);
    }
    points.push_back(end->place.on);
    return points;
}

} // namespace steading
