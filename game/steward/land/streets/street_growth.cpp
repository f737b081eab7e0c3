#include "game/steward/land/streets/street_growth.h"

#include "game/steward/land/streets/bearings.h"
#include "game/steward/land/streets/town_square.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace steading {
namespace {

constexpr std::uint64_t streetStream = 101;

class StreetGrower {
public:
    StreetGrower(StreetPlan& plan, const Ground& ground, std::uint64_t seed, std::span<const Cell> neighbours)
        : m_plan(plan), m_ground(ground), m_land(ground, plan.area), m_tracer(plan, m_land, neighbours), m_seed(seed)
    {
    }

    void grow()
    {
        RandomStream random = luckAt(m_plan.centre);
        const bool byWater = m_land.toWater(m_plan.centre) < LieOfLand::furthestWater;
        const Angle axis = byWater ? m_land.inland(m_plan.centre) + Angle::of(random.between(75, 105))
                                   : Angle::of(random.below(Angle::full));
        for (const Shoot& shoot : planSquare(m_plan, m_ground, axis, random))
            m_buds.emplace(0, Bud{shoot});
        // No lane leaves the square, so that houses can close it in.
        for (int index = 0; index < std::ssize(m_plan.waypoints); ++index)
            budByWater(index, StreetRank::Main);
        m_square = static_cast<int>(m_plan.waypoints.size());
        while (!m_buds.empty()) {
            const Bud bud = m_buds.extract(m_buds.begin()).mapped();
            if (bud.crosses)
                cross(bud.shoot);
            else
                extend(bud.shoot);
        }
        for (int index = m_square, count = static_cast<int>(m_plan.waypoints.size()); index < count; ++index)
            cutAlleysFrom(index);
        keepWaterfront();
    }

private:
    struct Bud {
        Shoot shoot;
        bool crosses = false;
    };

    /// By the place and not by the order of growth, so that a neighbour changes only the streets near its border.
    RandomStream luckAt(Cell cell, Angle heading = {}) const
    {
        const auto place = static_cast<std::uint64_t>((cell.x * 8192 + cell.y) * std::int64_t{512} + heading.degrees);
        return RandomStream::of(m_seed + streetStream, place);
    }

    /// The turn of a bud comes by its distance from the centre, and later for a lesser street.
    void add(const Bud& bud, int cellsLate)
    {
        const int distance = walkingDistance(m_plan.waypoint(bud.shoot.from).cell, m_plan.centre) / 10;
        m_buds.emplace(distance + cellsLate, bud);
    }

    void extend(const Shoot& shoot)
    {
        const Course course = m_tracer.trace(shoot, luckAt(m_plan.waypoint(shoot.from).cell, shoot.heading));
        if (course.steps.empty())
            return;
        const int first = static_cast<int>(m_plan.waypoints.size());
        addCourse(m_plan, m_ground, course);
        budFrom(first, shoot.rank);
        if (course.to != noIndex)
            return;
        const Shoot onwards{m_plan.streets.back().last, course.steps.back().heading, shoot.rank};
        if (shoot.rank == StreetRank::Lane)
            add({onwards}, laneDelay);
        else if (shoot.rank == StreetRank::Main)
            add({onwards, true}, -StreetPlan::reach);
    }

    /// From each of the waypoints that were added last.
    void budFrom(int first, StreetRank rank)
    {
        constexpr int stepsBetweenForks = 7;
        for (int index = first; index < std::ssize(m_plan.waypoints); ++index) {
            const Waypoint& waypoint = m_plan.waypoint(index);
            RandomStream random = luckAt(waypoint.cell);
            const int side = random.chance(1, 2) ? 1 : -1;
            const bool forks = (index - first) % stepsBetweenForks == stepsBetweenForks - 3;
            if (rank == StreetRank::Main && forks && isInTown(m_plan, waypoint.cell))
                add({{index, waypoint.heading + Angle::of(side * random.between(38, 50)), rank}}, 0);
            for (const int turn : {side, -side}) {
                const Angle heading = waypoint.heading + Angle::of(turn * Angle::right + random.between(-6, 6));
                add({{index, heading}}, laneDelay + (rank == StreetRank::Lane ? random.between(4, 24) : 0));
            }
            budByWater(index, rank);
        }
    }

    void budByWater(int index, StreetRank rank)
    {
        const Cell cell = m_plan.waypoint(index).cell;
        if (m_land.toWater(cell) > StreetTracer::shoreWidth + 22)
            return;
        const Angle inland = m_land.inland(cell);
        if (rank != StreetRank::Shore)
            for (const int turn : {1, -1})
                add({{index, inland + Angle::of(turn * Angle::right), StreetRank::Shore}}, laneDelay / 4);
        add({{index, inland + Angle(2 * Angle::right)}, true}, laneDelay / 2);
    }

    /// Square over the water, unless another crossing is near.
    void cross(const Shoot& shoot)
    {
        constexpr int leastApart = 26;
        const Cell bank = m_plan.waypoint(shoot.from).cell;
        if (m_land.toWater(bank) >= LieOfLand::furthestWater)
            return;
        const Angle heading = m_land.inland(bank) + Angle(2 * Angle::right);
        const std::optional<Cell> landing = m_land.landingFrom(bank, heading);
        // One that lands at a slant has cut a corner of the same shore.
        if (!landing || !m_tracer.isOwnLand(*landing) || std::abs(turnBetween(heading, m_land.inland(*landing))) > 50)
            return;
        const Cell middle = Area::between(bank, *landing).centre();
        if (std::ranges::any_of(m_crossings,
                                [&](Cell other) { return walkingDistance(other, middle) < leastApart * 10; }))
            return;
        m_crossings.push_back(middle);
        Course course{.rank = shoot.rank, .from = shoot.from, .crossesWater = true};
        course.to = nearestWaypoint(m_plan, *landing, 6, [&](int index) {
            return isDryBetween(m_ground, *landing, m_plan.waypoint(index).cell);
        });
        if (course.to == noIndex)
            course.steps = {{Point::centreOf(*landing), heading}};
        addCourse(m_plan, m_ground, course);
        if (course.to != noIndex)
            return;
        const int landed = m_plan.streets.back().last;
        add({{landed, heading, shoot.rank}}, shoot.rank == StreetRank::Main ? -StreetPlan::reach : laneDelay);
        budByWater(landed, shoot.rank);
    }

    /// To a street that is near, but a long way round.
    void cutAlleysFrom(int index)
    {
        constexpr int longest = 16;
        const Cell from = m_plan.waypoint(index).cell;
        const Angle heading = m_plan.waypoint(index).heading;
        const bool deadEnd = m_plan.waypoint(index).links.size() == 1;
        const int linksRound = deadEnd && isInTown(m_plan, from) ? 7 : isInTown(m_plan, from) ? 13 : 24;
        for (const int turn : {0, 1, -1}) {
            const Angle way = heading + Angle::of(turn * Angle::right);
            const int other = nearestWaypoint(m_plan, from, longest, [&](int near) {
                const Cell to = m_plan.waypoint(near).cell;
                return near != index && near >= m_square &&
                       std::abs(turnBetween(way, bearing(from, to))) < (deadEnd ? 45 : 16);
            });
            if ((turn == 0 && !deadEnd) || other == noIndex || isWithinLinks(m_plan, index, other, linksRound) ||
                !m_land.bearsStreet(from, m_plan.waypoint(other).cell) ||
                crossesReserve(from, m_plan.waypoint(other).cell))
                continue;
            addCourse(m_plan, m_ground, {.rank = StreetRank::Alley, .from = index, .to = other});
            return;
        }
    }

    /// For docks and mills, which can stand nowhere else.
    void keepWaterfront()
    {
        constexpr int width = 40;
        for (const Cell cell : m_plan.area)
            if (m_land.toWater(cell) <= width && m_plan.reserveAt(cell) == Reserve::Nothing)
                m_plan.reserves[cell - m_plan.area.min] = Reserve::Waterfront;
    }

    bool crossesReserve(Cell from, Cell to) const
    {
        return m_plan.reserveAt(Area::between(from, to).centre()) != Reserve::Nothing;
    }

    /// Cells by which the lanes lag behind the main streets.
    static constexpr int laneDelay = 80;

    StreetPlan& m_plan;
    const Ground& m_ground;
    LieOfLand m_land;
    StreetTracer m_tracer;
    std::uint64_t m_seed;
    std::multimap<int, Bud> m_buds; ///< By their turn, and then as they were added.
    std::vector<Cell> m_crossings;
    int m_square = 0; ///< How many of the first waypoints are round it.
};

} // namespace

void growStreets(StreetPlan& plan, const Ground& ground, std::uint64_t seed, std::span<const Cell> neighbours)
{
    StreetGrower(plan, ground, seed, neighbours).grow();
}

} // namespace steading
