// Getting about, one leg at a time. A leg is a straight run over cells of one cost, so a walker keeps one pace on it,
// is woken only at its end, and costs nothing in between. Every cell of a leg is open for as long as it lasts.
#pragma once

#include "game/world/world.h"

namespace steading {

bool isNear(Cell cell, Cell goal, int nearEnough);

/// Begins the next leg towards `goal`, which they are not yet near, searching for a route if there is none or it has
/// been built over. False if the goal cannot be reached.
bool walkTowards(World& world, CitizenId id, Cell goal, int nearEnough);

/// Completes the leg under way, and begins the next. False if the route ends there, or has been built over.
bool walkOn(World& world, CitizenId id);

/// Asks for the memory that `walkOn` will read for them. It changes nothing.
void prefetchWalk(const World& world, const Citizen& citizen, const Route& route);

/// Makes the step that a walker is taking the whole of their leg, and forgets the rest of the route.
void stopAfterThisStep(World& world, CitizenId id);

/// Call when cells of an area have just been blocked. Moves whoever stands on one to the nearest open cell, and stops
/// those who would walk into one.
void stepAside(World& world, Area blocked);

} // namespace steading
