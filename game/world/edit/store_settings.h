// Changing a store's settings, so that the boards follow.
#pragma once

#include "game/world/world.h"

namespace steading {

/// The building must be one that `takesLimits`.
void setStoreSettings(World& world, BuildingId id, StoreSettings settings);

} // namespace steading
