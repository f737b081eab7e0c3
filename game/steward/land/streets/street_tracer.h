// Finds the course of one new road, step by step. It wanders a little, turns with the shore and the slope, keeps its
// distance from a street beside it, and ends where it meets one or runs out of room.
#pragma once

#include "game/base/random.h"
#include "game/steward/land/streets/lie_of_land.h"
#include "game/steward/land/streets/street_net.h"

namespace steading {

/// Where a road might leave the plan so far.
struct Shoot {
    int from = noIndex;
    Angle heading;
    StreetRank rank = StreetRank::Lane;
};

class StreetTracer {
public:
    /// Tenths of a cell from a shore street to the water, which leaves room for a dock between them.
    static constexpr int shoreWidth = 85;

    StreetTracer(const StreetPlan& plan, const LieOfLand& land, std::span<const Cell> neighbours)
        : m_plan(plan), m_land(land), m_neighbours(neighbours)
    {
    }

    /// With no steps, if it would open no new land.
    Course trace(const Shoot& shoot, RandomStream random) const;

    /// Whether the town may have streets there.
    bool isOwnLand(Cell cell) const;

private:
    /// The nearest street that runs beside a station.
    struct Beside {
        int offset = 0; ///< Positive to the side that angles grow towards; zero if there is none.
        Angle heading;
    };

    Beside besideOf(const Station& station) const;
    int turnAt(const Station& station, StreetRank rank, Beside beside) const;
    std::optional<Station> stepFrom(const Station& station, StreetRank rank) const;
    int waypointMet(const Course& course, const Station& station) const;
    bool opensLand(const Course& course) const;

    const StreetPlan& m_plan;
    const LieOfLand& m_land;
    std::span<const Cell> m_neighbours;
};

} // namespace steading
