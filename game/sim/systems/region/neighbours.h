// The neighbours from month to month: their markets recover, their regard settles, and things befall them.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second. It sees to convoys and contracts too.
void updateRegion(World& world);

// In these two, no neighbour means every one that the town knows, and one that it does not know is left alone.

void changeRegard(World& world, NeighbourKind neighbour, int points);

/// It takes the place of any other that they are in.
void beginTrouble(World& world, TroubleKind trouble, NeighbourKind neighbour);

} // namespace steading
