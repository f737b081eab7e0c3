// Decides which roles a building has and on which boards it is, from its own row and tally alone. What depends on the
// rest of the town, such as a shortage, is weighed when a match is made.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Call when a building's residents or embers have changed.
void postRoles(World& world, BuildingId id);
/// After a change to who lives in a home, or to its household's level or rebuilding.
void postHousehold(World& world, BuildingId id, bool present = true);

/// Call when the amount of a good that a building holds, has promised or expects has changed.
void postGood(World& world, BuildingId id, GoodKind good);

/// Puts a building wherever it belongs, or takes it off everything.
void postBuilding(World& world, BuildingId id, bool present);

} // namespace steading
