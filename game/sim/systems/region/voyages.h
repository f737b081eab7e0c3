// The town's own convoys: launching vessels, leaving with a load, trading it, the dangers of the way, and coming home.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second.
void updateConvoys(World& world);

/// That of a building whose kind has a `vessel`. It is made if there is none yet.
Convoy& convoyAt(World& world, BuildingId yard);

/// Its first work on a vessel uses the materials, and achieves nothing without them.
void addWorkOnVessel(World& world, BuildingId yard, Ticks work);

} // namespace steading
