// Rebuilding a home in place, with the family still in it: they bring the materials, and builders do the work.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Does nothing if it has begun already.
void beginRebuilding(World& world, BuildingId home);

/// Hands it to the builders once the materials are there. It is called off if the family is held back, and then what
/// has been brought waits in the house.
void advanceRebuilding(World& world, BuildingId home);

/// Ticks of builders' work that are still to be done; zero unless it is theirs to do.
Ticks rebuildingLeft(const World& world, BuildingId home);
void addRebuildingWork(World& world, BuildingId home, Ticks work);

/// Makes it another kind of family home of the same size, with all that is in it.
void changeHomeKind(World& world, BuildingId home, BuildingKind kind);

} // namespace steading
