// The automatic player. It reads the world and returns the orders that a person could give; it keeps no memory.
#pragma once

#include "game/orders/commands.h"
#include "game/steward/strategy.h"
#include "game/world/world.h"

namespace steading {

/// Ask just before each tick. On most ticks it returns at once with nothing. Every order passes `check` when they are
/// given in turn.
std::vector<Command> stewardOrders(const World& world, Strategy strategy = Strategy::Mixed);

} // namespace steading
