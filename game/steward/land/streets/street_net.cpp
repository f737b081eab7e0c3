#include "game/steward/land/streets/street_net.h"

#include "game/steward/land/streets/bearings.h"
#include "game/steward/land/streets/lie_of_land.h"

#include <queue>

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace steading {
namespace {

/// More steps would stray from one curve, and fewer would show how its ends are rounded to cells.
constexpr int mostStepsInACurve = 5;

void link(StreetPlan& plan, int from, int to)
{
    const int street = static_cast<int>(plan.streets.size());
    plan.waypoints[static_cast<std::size_t>(from)].links.push_back({to, street});
    plan.waypoints[static_cast<std::size_t>(to)].links.push_back({from, street});
}

/// From the waypoint `first` by these stations, of which the first is its own. The last is `last`, unless that is none.
int addStreet(StreetPlan& plan, const Ground& ground, const Course& course, std::span<const Station> stations,
              int first, int last)
{
    const Point middle = partOf(stations[stations.size() / 2].point + stations[(stations.size() - 1) / 2].point, 1, 2);
    const Cell start = plan.waypoint(first).cell;
    const Curve curve{start, stations.size() > 2 ? middle.cell() : start, stations.back().point.cell()};
    const std::vector<Cell> cells = cellsOf(curve);
    // Each step is dry, but a curve through several may cut a corner.
    if (stations.size() > 2 && !std::ranges::all_of(cells, [&](Cell cell) { return isDryLand(ground, cell); })) {
        const std::size_t half = stations.size() / 2;
        const int between = addStreet(plan, ground, course, stations.first(half + 1), first, noIndex);
        return addStreet(plan, ground, course, stations.subspan(half), between, last);
    }
    int previous = first;
    for (const Station& station : stations.subspan(1)) {
        const Cell on =
            std::ranges::min(cells, {}, [&](Cell cell) { return squaredDistance(cell, station.point.cell()); });
        const int next =
            &station == &stations.back() && last != noIndex ? last : addWaypoint(plan, on, station.heading);
        link(plan, std::exchange(previous, next), next);
    }
    const bool minor = course.rank >= StreetRank::Lane && !course.crossesWater && isInTown(plan, middle.cell());
    for (const Cell cell : cells)
        if (plan.area.contains(cell))
            plan.reserves[cell - plan.area.min] =
                std::max(plan.reserveAt(cell), minor ? Reserve::TownLane : Reserve::Street);
    plan.streets.push_back({curve, cells, course.rank, course.crossesWater, first, previous});
    return previous;
}

int costOfLink(const StreetPlan& plan, int from, StreetLink link)
{
    const Street& street = plan.street(link.street);
    const int weight = street.crossesWater ? 16 : street.rank == StreetRank::Main ? 8 : 10;
    return weight * walkingDistance(plan.waypoint(from).cell, plan.waypoint(link.waypoint).cell);
}

} // namespace

int addWaypoint(StreetPlan& plan, Cell cell, Angle heading)
{
    const int index = static_cast<int>(plan.waypoints.size());
    plan.waypoints.push_back({.cell = cell, .heading = heading});
    if (plan.area.contains(cell))
        plan.buckets[plan.bucketOf(cell)].push_back(index);
    return index;
}

void addCourse(StreetPlan& plan, const Ground& ground, const Course& course)
{
    std::vector<Station> stations{{Point::centreOf(plan.waypoint(course.from).cell), {}}};
    stations.insert(stations.end(), course.steps.begin(), course.steps.end());
    if (course.to != noIndex)
        stations.push_back({Point::centreOf(plan.waypoint(course.to).cell), {}});
    const std::size_t steps = stations.size() - 1;
    const std::size_t curves = (steps + mostStepsInACurve - 1) / mostStepsInACurve;
    int first = course.from;
    for (std::size_t curve = 0; curve < curves; ++curve) {
        const std::size_t begin = steps * curve / curves;
        const std::size_t end = steps * (curve + 1) / curves;
        first = addStreet(plan, ground, course, std::span(stations).subspan(begin, end - begin + 1), first,
                          end == steps ? course.to : noIndex);
    }
}

bool isWithinLinks(const StreetPlan& plan, int from, int to, int links)
{
    std::vector<bool> seen(plan.waypoints.size());
    std::vector<std::pair<int, int>> reached{{from, 0}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const auto [index, taken] = reached[next];
        if (index == to)
            return true;
        for (const StreetLink link : plan.waypoint(index).links) {
            if (taken < links && !seen[static_cast<std::size_t>(link.waypoint)]) {
                seen[static_cast<std::size_t>(link.waypoint)] = true;
                reached.emplace_back(link.waypoint, taken + 1);
            }
        }
    }
    return false;
}

void findWaysHome(StreetPlan& plan)
{
    using Entry = std::pair<int, int>;
    std::vector<int> costs(plan.waypoints.size(), std::numeric_limits<int>::max());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(costs.front() = 0, 0);
    while (!open.empty()) {
        const auto [cost, index] = open.top();
        open.pop();
        for (const StreetLink link : plan.waypoint(index).links) {
            const auto next = static_cast<std::size_t>(link.waypoint);
            if (const int onwards = cost + costOfLink(plan, index, link); onwards < costs[next]) {
                costs[next] = onwards;
                plan.waypoints[next].homewards = {index, link.street};
                open.emplace(onwards, link.waypoint);
            }
        }
    }
}

} // namespace steading
