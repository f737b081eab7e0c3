// Pulling bridges down without cutting anyone off. While a bridge is condemned nobody takes work beyond it (see
// `staysConnected`), those who are there are called back, and it stands until they are over.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second. Calls people back, and notes in each condemned bridge how many it waits for. With none, it does
/// nothing.
void watchCondemnedBridges(World& world);

/// Takes down the whole span of which this condemned cell is part, unless someone still needs it.
void pullDownBridge(World& world, RoadworkId id);

} // namespace steading
