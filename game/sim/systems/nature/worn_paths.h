// Paths that feet wear into the grass, and that grow over again.
#pragma once

#include "game/world/citizen_queries.h"

namespace steading {

/// Wears each cell that the leg steps into.
void tread(World& world, const Leg& leg);

/// The turn of one strip of `State::surface`.
void regrowStrip(World& world, std::uint32_t strip);

} // namespace steading
