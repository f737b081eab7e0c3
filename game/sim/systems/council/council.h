// The council's business: offering charters, raising dilemmas and holding festivals.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second, after the town's rank has been reviewed.
void updateCouncil(World& world);

} // namespace steading
