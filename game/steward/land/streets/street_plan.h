// The streets that a town would have if it filled its land: a square at the centre, main streets that leave it and
// fork, lanes that branch and loop along the shores and slopes, and the places where a bridge could join them.
//
// The plan follows from the ground as generated, the seed and the centre, so nobody has to remember it. Buildings face
// its streets and keep off them, and a street is laid once a door needs it.
#pragma once

#include "game/base/geometry/curve.h"
#include "game/base/geometry/footprint.h"
#include "game/rules/ground.h"

#include <array>
#include <span>
#include <vector>

namespace steading {

enum class StreetRank : std::uint8_t { Main, Shore, Lane, Alley };

/// The index of no waypoint, or of no street.
constexpr int noIndex = -1;

/// One curve of a road. One that crosses water is straight.
struct Street {
    Curve curve;
    std::vector<Cell> cells;
    StreetRank rank = StreetRank::Lane;
    bool crossesWater = false;
    int first = noIndex; ///< The waypoints at its ends.
    int last = noIndex;
};

inline Cell middleOf(const Street& street)
{
    return street.cells[street.cells.size() / 2];
}

struct StreetLink {
    int waypoint = noIndex;
    int street = noIndex;
};

/// They stand a few cells apart along every street, and streets meet only at them.
struct Waypoint {
    Cell cell;
    Angle heading;
    std::vector<StreetLink> links;
    StreetLink homewards; ///< The first step of the best way to the centre; none at the centre.
};

/// A point on the middle line of a street.
struct Station {
    Point point;
    Angle heading;
};

/// A short stretch of a street, with the land on both sides.
struct Frontage {
    static constexpr int longest = 13; ///< In cells.

    Cell heart;
    StreetRank rank = StreetRank::Lane;
    std::vector<Station> stations; ///< A cell apart.
};

/// What a cell is kept for.
enum class Reserve : std::uint8_t { Nothing, Waterfront, Landmark, Square, TownLane, Street };

struct StreetPlan {
    static constexpr int reach = 128;     ///< In cells from the centre.
    static constexpr int bucketSide = 16; ///< Likewise.

    Cell centre;
    Area area;
    Footprint marketPlace; ///< The two halves of the square.
    Footprint meetingPlace;
    std::array<Footprint, 2> landmarks; ///< The ground at its ends, facing it.
    std::vector<Street> streets;
    std::vector<Waypoint> waypoints; ///< The first is at the centre.
    std::vector<Frontage> frontages;
    Grid<Reserve> reserves;         ///< From the least cell of `area`.
    Grid<std::vector<int>> buckets; ///< The waypoints in each square of `area`.

    const Waypoint& waypoint(int index) const { return waypoints[static_cast<std::size_t>(index)]; }
    const Street& street(int index) const { return streets[static_cast<std::size_t>(index)]; }
    Reserve reserveAt(Cell cell) const { return area.contains(cell) ? reserves[cell - area.min] : Reserve::Nothing; }
    Cell bucketOf(Cell cell) const
    {
        return Cell::at((cell.x - area.min.x) / bucketSide, (cell.y - area.min.y) / bucketSide);
    }
};

/// Where the lanes lie close enough for rows of houses. Beyond is the country.
inline bool isInTown(const StreetPlan& plan, Cell cell)
{
    constexpr int radius = 74;
    return squaredDistance(cell, plan.centre) <= radius * radius;
}

/// It keeps off the land that is nearer to one of `neighbours`, the centres of other towns.
StreetPlan planStreets(const Ground& ground, std::uint64_t seed, Cell centre, std::span<const Cell> neighbours = {});

/// Visits the index of each waypoint within `reach` cells.
template <class Visit>
void forEachWaypointNear(const StreetPlan& plan, Cell cell, int reach, const Visit& visit)
{
    const Area near = Area::around(cell, reach).within(plan.area);
    if (near.empty())
        return;
    for (const Cell bucket : Area{plan.bucketOf(near.min), plan.bucketOf(near.max)})
        for (const int index : plan.buckets[bucket])
            if (squaredDistance(plan.waypoint(index).cell, cell) <= reach * reach)
                visit(index);
}

/// Of those within `reach` that it `accepts` by index; `noIndex` if there is none.
template <class Accepts>
int nearestWaypoint(const StreetPlan& plan, Cell cell, int reach, const Accepts& accepts)
{
    std::pair nearest(reach * reach + 1, noIndex);
    forEachWaypointNear(plan, cell, reach, [&](int index) {
        if (const std::pair rank(squaredDistance(plan.waypoint(index).cell, cell), index);
            rank < nearest && accepts(index))
            nearest = rank;
    });
    return nearest.second;
}

/// The nearest from which a straight path over dry land leads to the cell; `noIndex` if none is near.
int waypointServing(const StreetPlan& plan, const Ground& ground, Cell cell);

} // namespace steading
