// Carrying out what the rules say comes of an answer.
#pragma once

#include "game/world/world.h"

namespace steading {

/// What the stores cannot pay is let off.
void bringAbout(World& world, const Matter& matter, const Consequences& what);

} // namespace steading
