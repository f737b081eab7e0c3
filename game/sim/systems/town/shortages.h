// Notices when food or fuel runs low, which makes households take less and the player take note.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second.
void watchShortages(World& world);

} // namespace steading
