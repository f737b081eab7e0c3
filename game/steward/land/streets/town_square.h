// The middle of a plan: a square in two halves with a street round each, and ground for a landmark at either end.
#pragma once

#include "game/steward/land/streets/street_tracer.h"

namespace steading {

/// Adds it to an empty plan, with its long side along `axis`. The main streets leave it by the shoots that it gives.
std::vector<Shoot> planSquare(StreetPlan& plan, const Ground& ground, Angle axis, RandomStream& random);

} // namespace steading
