// Paths that feet wear into the grass, and that grow over again.
#pragma once

#include "game/world/world.h"

namespace steading {

void tread(World& world, Cell cell);

/// The turn of one strip of `State::surface`.
void regrowStrip(World& world, std::uint32_t strip);

} // namespace steading
