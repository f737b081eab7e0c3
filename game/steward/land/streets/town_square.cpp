#include "game/steward/land/streets/town_square.h"

#include "game/steward/land/streets/bearings.h"

#include <array>

namespace steading {
namespace {

// In tenths of a cell from the centre to the middle of the streets round it.
constexpr int halfLength = 120;
constexpr int halfWidth = 62;

void reserve(StreetPlan& plan, const Footprint& place, Reserve use)
{
    for (const Cell cell : place.cells())
        if (plan.area.contains(cell) && plan.reserveAt(cell) == Reserve::Nothing)
            plan.reserves[cell - plan.area.min] = use;
}

/// A straight main street to a waypoint, or to a new one if that is none. It gives none if the land is in the way.
int addSide(StreetPlan& plan, const Ground& ground, int from, Cell end, int to = noIndex)
{
    if (from == noIndex || !isDryBetween(ground, plan.waypoint(from).cell, end))
        return noIndex;
    const Point start = Point::centreOf(plan.waypoint(from).cell);
    const Point way = Point::centreOf(end) - start;
    const int steps = lengthOf(way) > tenths(90) ? 3 : 1;
    Course course{.rank = StreetRank::Main, .from = from, .to = to};
    for (int step = 1; step <= steps - (to == noIndex ? 0 : 1); ++step)
        course.steps.push_back({start + partOf(way, step, steps), angleOf(way)});
    addCourse(plan, ground, course);
    return plan.streets.back().last;
}

} // namespace

std::vector<Shoot> planSquare(StreetPlan& plan, const Ground& ground, Angle axis, RandomStream& random)
{
    const Footprint whole{Point::centreOf(plan.centre), Cell::at(halfLength / 5, halfWidth / 5), axis};
    const auto at = [&](int along, int across) { return whole.pointAt({tenths(along), tenths(across)}); };
    const int centre = addWaypoint(plan, plan.centre, axis + Angle(Angle::right));
    const std::array gates{addSide(plan, ground, centre, at(0, halfWidth).cell()),
                           addSide(plan, ground, centre, at(0, -halfWidth).cell())};
    std::vector<Shoot> shoots;
    for (const int end : {1, -1}) {
        const std::array corners{addSide(plan, ground, gates[0], at(end * halfLength, halfWidth).cell()),
                                 addSide(plan, ground, gates[1], at(end * halfLength, -halfWidth).cell())};
        if (corners[1] != noIndex)
            addSide(plan, ground, corners[0], plan.waypoint(corners[1]).cell, corners[1]);
        // One street goes on along the side of the square, and the other along its end, like the sails of a mill.
        const Angle along = axis + Angle(end > 0 ? 0 : 2 * Angle::right);
        shoots.push_back({corners[end > 0 ? 0 : 1], along + Angle::of(random.between(8, 28)), StreetRank::Main});
        shoots.push_back({corners[end > 0 ? 1 : 0], along + Angle::of(random.between(-90, -70)), StreetRank::Main});
        Footprint& landmark = plan.landmarks[end > 0 ? 0 : 1];
        landmark = {at(end * (halfLength + 53), 0), {7, 8}, along + Angle(Angle::right)};
        reserve(plan, landmark, Reserve::Landmark);
    }
    reserve(plan, whole, Reserve::Square);
    plan.marketPlace = {at(halfLength / 2, 0), {11, 11}, axis + Angle(Angle::right)};
    plan.meetingPlace = {at(-halfLength / 2, 0), {11, 11}, axis - Angle(Angle::right)};
    std::erase_if(shoots, [](const Shoot& shoot) { return shoot.from == noIndex; });
    return shoots;
}

} // namespace steading
