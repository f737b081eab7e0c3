// Draws an order's fields by their types and names, so that a new kind of order is hunted with no further code.
#pragma once

#include "game/base/random.h"
#include "game/orders/commands.h"
#include "game/world/world.h"

namespace steading::analysis {

/// `kind` is an index in `Command`. It is about the town as it is, but the world may still refuse it.
Command drawOrder(std::size_t kind, const World& world, RandomStream& random);

} // namespace steading::analysis
