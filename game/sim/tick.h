// One sixtieth of a second of the game.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Does nothing once `lastTick` is reached.
void runTick(World& world);

} // namespace steading
