#include "game/steward/land/streets/street_tracer.h"

#include "game/steward/land/streets/bearings.h"

#include <algorithm>
#include <cstdlib>

namespace steading {
namespace {

constexpr int stepLength = tenths(44);
/// Degrees at one step.
constexpr int sharpestTurn = 12;

/// In tenths of a cell, between streets that run side by side. In town there is room for two rows of houses back to
/// back, and in the country for two fields.
int spacingAt(const StreetPlan& plan, Cell cell)
{
    return isInTown(plan, cell) ? 126 : 250;
}

int stepsOf(StreetRank rank, RandomStream& random)
{
    return rank == StreetRank::Lane ? random.between(8, 15) : 2 * StreetPlan::reach * Point::perCell / stepLength;
}

} // namespace

Course StreetTracer::trace(const Shoot& shoot, RandomStream random) const
{
    // A main street that forks runs close to the other for a while.
    const int stepsToPart = shoot.rank == StreetRank::Main ? 6 : 0;
    Course course{shoot.rank, shoot.from};
    Station here{Point::centreOf(m_plan.waypoint(shoot.from).cell), shoot.heading};
    Beside beside;
    int wander = random.between(-4, 4);
    for (int step = 0, steps = stepsOf(shoot.rank, random); step < steps; ++step) {
        wander = std::clamp(wander + random.between(-2, 2), -5, 5);
        if (step > 0)
            here.heading = here.heading + Angle::of(std::clamp(wander + turnAt(here, shoot.rank, beside), -sharpestTurn,
                                                               sharpestTurn));
        const std::optional<Station> next = stepFrom(here, shoot.rank);
        if (!next || !isOwnLand(next->point.cell()) || m_plan.reserveAt(next->point.cell()) == Reserve::Landmark)
            break;
        if (course.to = waypointMet(course, *next); course.to != noIndex)
            break;
        beside = besideOf(*next);
        const int leastSpacing = shoot.rank == StreetRank::Lane ? spacingAt(m_plan, next->point.cell()) * 4 / 5 : 110;
        if (step >= stepsToPart && beside.offset != 0 && std::abs(beside.offset) < tenths(leastSpacing))
            break;
        course.steps.push_back(here = *next);
    }
    return opensLand(course) ? course : Course{};
}

bool StreetTracer::isOwnLand(Cell cell) const
{
    constexpr int border = 100; // tenths of a cell, so that the last streets of two towns are a block apart
    const int distance = walkingDistance(cell, m_plan.centre);
    return distance <= (StreetPlan::reach - 4) * 10 && std::ranges::none_of(m_neighbours, [&](Cell other) {
               return walkingDistance(cell, other) < distance + border;
           });
}

StreetTracer::Beside StreetTracer::besideOf(const Station& station) const
{
    const int reach = spacingAt(m_plan, station.point.cell()) / 10 + 6;
    constexpr int mostAskew = 40;
    Beside nearest;
    forEachWaypointNear(m_plan, station.point.cell(), reach, [&](int index) {
        const Waypoint& other = m_plan.waypoint(index);
        if (std::abs(turnBetween(station.heading, other.heading, 2 * Angle::right)) > mostAskew)
            return;
        const Point local = turned(Point::centreOf(other.cell) - station.point, Angle{} - station.heading);
        if (std::abs(local.x) <= stepLength * 2 / 3 &&
            (nearest.offset == 0 || std::abs(local.y) < std::abs(nearest.offset)))
            nearest = {local.y == 0 ? 1 : local.y, other.heading};
    });
    return nearest;
}

int StreetTracer::turnAt(const Station& station, StreetRank rank, Beside beside) const
{
    const Cell cell = station.point.cell();
    if (rank == StreetRank::Shore) {
        const int toInland = turnBetween(station.heading, m_land.inland(cell));
        const int tooFar = std::clamp((m_land.toWater(cell) - shoreWidth) / 2, -25, 25);
        return (toInland > 0 ? toInland - Angle::right - tooFar : toInland + Angle::right + tooFar) * 2 / 3;
    }
    const Grain grain = m_land.grainAt(cell);
    const int toGrain = turnBetween(station.heading, grain.angle, Angle::right) * grain.strength / 100;
    if (rank == StreetRank::Main)
        return toGrain / 3 + turnBetween(station.heading, bearing(m_plan.centre, cell)) / 7;
    if (beside.offset == 0)
        return toGrain;
    const int tooFar = (std::abs(beside.offset) - tenths(spacingAt(m_plan, cell))) * (beside.offset > 0 ? 1 : -1);
    return turnBetween(station.heading, beside.heading, 2 * Angle::right) * 3 / 4 +
           std::clamp(tooFar * 4 / Point::perCell, -10, 10);
}

/// Straight on if the land allows, and else as little aside as will do. A main street also turns aside from a climb.
std::optional<Station> StreetTracer::stepFrom(const Station& station, StreetRank rank) const
{
    constexpr int easyGradient = 10;
    const Cell from = station.point.cell();
    std::optional<Station> best;
    int leastCost = 0;
    for (const int aside : {0, 10, -10, 20, -20, 32, -32}) {
        if (best && leastCost <= std::abs(aside))
            break;
        const Angle heading = station.heading + Angle::of(aside);
        const Station next{station.point + stride(heading, stepLength), heading};
        const Cell to = next.point.cell();
        const int climb = rank == StreetRank::Main ? std::max(m_land.gradient(from, to) - easyGradient, 0) : 0;
        const bool towardsWater = m_land.toWater(to) < std::min(shoreWidth - 25, m_land.toWater(from));
        const int cost = std::abs(aside) + 5 * climb;
        if ((!best || cost < leastCost) && !towardsWater && m_land.bearsStreet(from, to)) {
            best = next;
            leastCost = cost;
        }
    }
    return best;
}

/// One of another street that lies just ahead of a step.
int StreetTracer::waypointMet(const Course& course, const Station& station) const
{
    constexpr int reach = 4;
    constexpr int leaving = 7;
    const Cell start = m_plan.waypoint(course.from).cell;
    const Cell last = course.steps.empty() ? start : course.steps.back().point.cell();
    return nearestWaypoint(m_plan, station.point.cell(), reach, [&](int index) {
        const Cell cell = m_plan.waypoint(index).cell;
        const bool own = squaredDistance(cell, start) <= leaving * leaving ||
                         (course.rank == StreetRank::Main && course.steps.size() < 4);
        return !own && std::abs(turnBetween(station.heading, bearing(last, cell))) < 50 &&
               m_land.bearsStreet(last, cell);
    });
}

bool StreetTracer::opensLand(const Course& course) const
{
    return std::ranges::any_of(course.steps, [&](const Station& step) {
        const int clearance = course.rank == StreetRank::Lane ? spacingAt(m_plan, step.point.cell()) * 3 / 40 : 10;
        return nearestWaypoint(m_plan, step.point.cell(), clearance, [](int) { return true; }) == noIndex;
    });
}

} // namespace steading
