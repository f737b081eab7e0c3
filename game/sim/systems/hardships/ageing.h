// A building's wear, its mending, and what is left when it burns, is swept away or falls.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

namespace steading {

/// Of a building in use. True if it can stand no longer, and must `collapse`.
bool age(World& world, BuildingId id, const Elapsed& elapsed);

/// One visit by a builder, who has brought its next material.
void mend(World& world, BuildingId id);

/// Makes it as good as new.
void renew(World& world, BuildingId id);

/// Removes a building that has worn out. What it held is left by its door.
void collapse(World& world, BuildingId id);

/// Removes a building that fire, storm or flood has destroyed, with all that it held.
void wreck(World& world, BuildingId id);

} // namespace steading
