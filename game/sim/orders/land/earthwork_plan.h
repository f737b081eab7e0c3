// The roadworks that bring the ground of an area to given heights.
#pragma once

#include "game/sim/orders/orders.h"

#include <functional>

namespace steading {

constexpr int depthOfStint = heightPerCell / 2;
/// Any less is made up with the spoil.
constexpr int leastFill = heightPerCell / 4;

/// The height that is wanted at a corner.
using AimAt = std::function<int(Cell)>;

/// Over what `planOfArea` gave. Water, buildings and other work are left out, and it is refused if nothing else
/// remains.
Result<std::vector<Roadwork>, Refusal> earthworksOver(const World& world, const OrderPlan& area, const AimAt& aimAt);

} // namespace steading
