// What it takes to shape an area: the grade that it gets, and the work on each of its cells.
#pragma once

#include "game/sim/orders/orders.h"

namespace steading {

/// A roadwork for each cell that must change, row by row. There is one at least.
Result<std::vector<Roadwork>, Refusal> earthworksFor(const World& world, const orders::ShapeGround& order);

} // namespace steading
