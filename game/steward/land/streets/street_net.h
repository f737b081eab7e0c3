// Adding roads to a plan of streets, and asking how its waypoints are joined.
#pragma once

#include "game/steward/land/streets/street_plan.h"

namespace steading {

/// A road that is not yet in the plan.
struct Course {
    StreetRank rank = StreetRank::Lane;
    int from = noIndex;         ///< The waypoint that it leaves.
    std::vector<Station> steps; ///< Its new waypoints.
    int to = noIndex;           ///< The one that it runs into after those, if any.
    bool crossesWater = false;
};

int addWaypoint(StreetPlan& plan, Cell cell, Angle heading);

/// Cuts it into curves, and puts each new waypoint on its curve. Those are the last of the plan, in order.
void addCourse(StreetPlan& plan, const Ground& ground, const Course& course);

/// Whether one waypoint is no more than so many links from another.
bool isWithinLinks(const StreetPlan& plan, int from, int to, int links);

/// Sets `homewards` of every waypoint. The ways favour main streets, and avoid water.
void findWaysHome(StreetPlan& plan);

} // namespace steading
