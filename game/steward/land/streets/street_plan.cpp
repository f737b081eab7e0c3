#include "game/steward/land/streets/street_plan.h"

#include "game/profile/zone.h"
#include "game/steward/land/streets/bearings.h"
#include "game/steward/land/streets/lie_of_land.h"
#include "game/steward/land/streets/street_growth.h"
#include "game/steward/land/streets/street_net.h"

namespace steading {
namespace {

/// A cell apart along a curve.
std::vector<Station> stationsOf(const Curve& curve)
{
    const std::vector<Point> points = pointsOf(curve);
    std::vector<Station> stations;
    int along = 0;
    for (std::size_t next = 1; next < points.size(); ++next) {
        const Point way = points[next] - points[next - 1];
        const int length = lengthOf(way);
        for (; along < length; along += Point::perCell)
            stations.push_back({points[next - 1] + partOf(way, along, length), angleOf(way)});
        along -= length;
    }
    return stations;
}

void addFrontages(StreetPlan& plan, const Street& street)
{
    const std::vector<Station> stations = stationsOf(street.curve);
    const std::ptrdiff_t count = std::ssize(stations);
    const std::ptrdiff_t parts = (count + Frontage::longest - 1) / Frontage::longest;
    for (std::ptrdiff_t part = 0; part < parts; ++part) {
        const auto begin = stations.begin() + count * part / parts;
        const auto end = stations.begin() + count * (part + 1) / parts;
        plan.frontages.push_back({begin[(end - begin) / 2].point.cell(), street.rank, {begin, end}});
    }
}

} // namespace

StreetPlan planStreets(const Ground& ground, std::uint64_t seed, Cell centre, std::span<const Cell> neighbours)
{
    STEADING_ZONE("plan streets");
    StreetPlan plan{.centre = centre, .area = Area::around(centre, StreetPlan::reach).within(ground.cells.area())};
    plan.reserves = Grid<Reserve>::filled(plan.area.width(), plan.area.height());
    const Cell lastBucket = plan.bucketOf(plan.area.max);
    plan.buckets = Grid<std::vector<int>>::filled(lastBucket.x + 1, lastBucket.y + 1);
    growStreets(plan, ground, seed, neighbours);
    findWaysHome(plan);
    for (const Street& street : plan.streets)
        if (!street.crossesWater)
            addFrontages(plan, street);
    return plan;
}

int waypointServing(const StreetPlan& plan, const Ground& ground, Cell cell)
{
    const auto serves = [&](int index) { return isDryBetween(ground, cell, plan.waypoint(index).cell); };
    // Nearly every cell has one close by, and a short search is the cheaper.
    for (const int reach : {6, 18, 44})
        if (const int nearest = nearestWaypoint(plan, cell, reach, serves); nearest != noIndex)
            return nearest;
    return noIndex;
}

} // namespace steading
