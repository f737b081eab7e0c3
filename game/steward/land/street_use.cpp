#include "game/steward/land/street_use.h"

#include <algorithm>
#include <utility>

namespace steading {
namespace {

/// The street beside a door, which at a junction need not be the one that leads home.
int streetOutside(const StreetPlan& plan, int waypoint, Cell door)
{
    const std::vector<StreetLink>& links = plan.waypoint(waypoint).links;
    const auto gapTo = [&](StreetLink link) {
        const Street& street = plan.street(link.street);
        const auto gap = [&](Cell cell) { return squaredDistance(cell, door); };
        return std::pair(street.crossesWater, gap(std::ranges::min(street.cells, {}, gap)));
    };
    if (links.empty())
        return noIndex;
    const bool midway = links.size() == 2 && links.front().street == links.back().street;
    const int street = midway ? links.front().street : std::ranges::min(links, {}, gapTo).street;
    return plan.street(street).crossesWater ? noIndex : street;
}

void closeLoops(const StreetPlan& plan, std::vector<int>& served)
{
    const std::vector<int> before = served;
    const auto isInUse = [&](int waypoint) {
        return std::ranges::any_of(plan.waypoint(waypoint).links,
                                   [&](StreetLink link) { return before[static_cast<std::size_t>(link.street)] > 0; });
    };
    for (std::size_t index = 0; index < served.size(); ++index)
        if (const Street& street = plan.streets[index];
            !street.crossesWater && isInUse(street.first) && isInUse(street.last))
            served[index] = std::max(served[index], 1);
}

} // namespace

std::vector<int> doorsServed(const StreetPlan& plan, const Ground& ground, std::span<const Cell> doors)
{
    std::vector<int> served(plan.streets.size());
    for (const Cell door : doors) {
        int waypoint = waypointServing(plan, ground, door);
        if (waypoint == noIndex)
            continue;
        int last = noIndex;
        const auto count = [&](int street) {
            if (street != noIndex && std::exchange(last, street) != street)
                ++served[static_cast<std::size_t>(street)];
        };
        count(streetOutside(plan, waypoint, door));
        for (; waypoint != noIndex; waypoint = plan.waypoint(waypoint).homewards.waypoint)
            count(plan.waypoint(waypoint).homewards.street);
    }
    closeLoops(plan, served);
    return served;
}

bool deservesPaving(const StreetPlan& plan, const Street& street, int doors)
{
    constexpr int oldTown = 300; // tenths of a cell
    constexpr int busy = 24;
    return doors >= busy || (doors > 0 && walkingDistance(middleOf(street), plan.centre) < oldTown);
}

} // namespace steading
