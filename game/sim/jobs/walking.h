// Getting about, one cell at a time. A walker is woken once for each cell, and costs nothing in between.
#pragma once

#include "game/world/world.h"

namespace steading {

bool isNear(Cell cell, Cell goal, int nearEnough);

/// Begins the next step towards `goal`, which they are not yet near, searching for a route if there is none or it has
/// been built over. False if the goal cannot be reached.
bool stepTowards(World& world, CitizenId id, Cell goal, int nearEnough);

/// Completes the step under way.
void arrive(World& world, Citizen& citizen);

/// Moves whoever stands on a cell that has just been blocked to the nearest open one.
void stepAside(World& world, Area blocked);

} // namespace steading
