// Which streets of a plan a town needs, and how good they should be. The steward and the ready-made towns share it.
#pragma once

#include "game/steward/land/streets/street_plan.h"

namespace steading {

/// For each street, how many of the doors lie on it or beyond it, seen from the centre. One that joins two such streets
/// counts as having one.
std::vector<int> doorsServed(const StreetPlan& plan, const Ground& ground, std::span<const Cell> doors);

/// Whether a street that serves so many doors is worth stone.
bool deservesPaving(const StreetPlan& plan, const Street& street, int doors);

} // namespace steading
