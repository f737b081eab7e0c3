#include "game/steward/land/crossings.h"

#include "game/steward/land/plots.h"
#include "game/world/queries.h"
#include "game/world/streets.h"

#include <algorithm>

namespace steading {
namespace {

/// What the route search pays for one cell of open ground.
constexpr path::Cost costOfACell = 2 * path::Cost{path::straightLength} * openGroundCost;

struct Trip {
    Cell from;
    Cell to;
};

/// The cells of water that have no bridge, built or planned; none if a building is in the way.
int spanOf(const World& world, const Street& crossing)
{
    if (std::ranges::any_of(crossing.cells, [&](Cell cell) { return buildingAt(world, cell) != nullptr; }))
        return 0;
    return static_cast<int>(std::ranges::count_if(crossing.cells, [&](Cell cell) {
        return isWater(world.rules->ground.cells[cell].terrain) && !hasRoad(world, cell);
    }));
}

/// A larger town reaches further, and can afford a longer bridge.
bool opensNeededLand(const World& world, const Street& crossing, Cell square)
{
    constexpr int peopleForEachCell = 5;
    constexpr int leastWaypoints = 8;
    const bool fromNear = connected(world, square, crossing.curve.from);
    if (fromNear == connected(world, square, crossing.curve.to))
        return false;
    const Cell near = fromNear ? crossing.curve.from : crossing.curve.to;
    const Cell far = fromNear ? crossing.curve.to : crossing.curve.from;
    const auto isOverThere = [&](const Waypoint& waypoint) { return connected(world, far, waypoint.cell); };
    return population(world) >= peopleForEachCell * std::min(spanOf(world, crossing), 14) &&
           walkingDistance(near, square) / 10 <= 40 + population(world) / 5 &&
           std::ranges::count_if(streetPlanOf(world).waypoints, isOverThere) >= leastWaypoints;
}

/// Between home and work, of those who live and work on different sides. Each begins on the side of `curve.from`.
std::vector<Trip> tripsAcross(const World& world, const Curve& curve)
{
    constexpr int furthest = 700; // tenths of a cell
    const auto isOnNearSide = [&](Cell cell) {
        return squaredDistance(cell, curve.from) < squaredDistance(cell, curve.to);
    };
    std::vector<Trip> trips;
    for (const Citizen& citizen : world.state.citizens) {
        if (!citizen.home || !citizen.workplace)
            continue;
        Trip trip{world.state.buildings[citizen.home].door, world.state.buildings[citizen.workplace].door};
        if (!isOnNearSide(trip.from))
            std::swap(trip.from, trip.to);
        if (isOnNearSide(trip.from) && !isOnNearSide(trip.to) &&
            walkingDistance(trip.from, curve.from) + walkingDistance(curve.to, trip.to) < 2 * furthest)
            trips.push_back(trip);
    }
    return trips;
}

/// In cells, if everyone went to work once. It is worked out from the real routes of a sample.
std::int64_t walkingSavedBy(const World& world, const Curve& curve)
{
    constexpr std::size_t mostSampled = 16;
    constexpr path::Cost limit = 400 * costOfACell;
    const auto costOf = [&](Cell from, Cell to) {
        return world.derived.router->walkingCost(from, to, limit).value_or(limit);
    };
    const path::Cost over = costOfACell * walkingDistance(curve.from, curve.to) / 10;
    if (costOf(curve.from, curve.to) < 2 * over)
        return 0;
    const std::vector<Trip> trips = tripsAcross(world, curve);
    const std::size_t sampled = std::min(trips.size(), mostSampled);
    path::Cost saved = 0;
    for (std::size_t sample = 0; sample < sampled; ++sample) {
        const auto [from, to] = trips[sample * trips.size() / sampled];
        saved += std::max<path::Cost>(costOf(from, to) - costOf(from, curve.from) - over - costOf(curve.to, to), 0);
    }
    return sampled == 0 ? 0 : saved * std::ssize(trips) / static_cast<std::int64_t>(sampled) / costOfACell;
}

} // namespace

const Street* crossingWorthABridge(const World& world, std::uint64_t turn)
{
    constexpr std::int64_t savedForEachCell = 10;
    const StreetPlan& plan = streetPlanOf(world);
    const Cell square = nearestPassable(world, plan.centre, StreetPlan::reach).value_or(plan.centre);
    std::vector<const Street*> open;
    for (const Street& street : plan.streets)
        if (street.crossesWater && spanOf(world, street) > 0)
            open.push_back(&street);
    if (open.empty())
        return nullptr;
    std::ranges::stable_sort(open, {},
                             [&](const Street* street) { return walkingDistance(middleOf(*street), square); });
    for (const Street* crossing : open)
        if (opensNeededLand(world, *crossing, square))
            return crossing;
    const Street* crossing = open[scramble(turn) % open.size()];
    const bool inTown = connected(world, square, crossing->curve.from) && connected(world, square, crossing->curve.to);
    return inTown && walkingSavedBy(world, crossing->curve) >= savedForEachCell * spanOf(world, *crossing) ? crossing
                                                                                                           : nullptr;
}

} // namespace steading
