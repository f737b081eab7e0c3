// What time does to a building in use: its fire burns, and its food spoils.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

#include <functional>

namespace steading {

/// Buildings do their work on this period.
constexpr Ticks buildingPeriod = 5 * ticksPerSecond;

/// Hearths are lit below this, in tenths of a degree.
constexpr int heatedBelow = 100;

void keepUp(World& world, BuildingId id, const Elapsed& elapsed);

/// Of each good in it that nobody has claimed.
void loseStock(World& world, BuildingId id, const std::function<int(const GoodRule&)>& percentLost);

/// The founders' cart, once it is empty.
bool isSpentCart(const World& world, BuildingId id);

} // namespace steading
