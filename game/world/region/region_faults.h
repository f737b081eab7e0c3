// The invariants of a town's region, and the shape that every list of goods to trade must have.
#pragma once

#include "game/world/state/state.h"

namespace steading {

/// Each is a good of the rules, named once, with an amount from 1 to `mostTraded`.
bool isTradeList(const Rules& rules, const std::vector<Goods>& list);

/// Empty if there is none. The state must be of sound shape.
std::string faultOfRegion(const Rules& rules, const State& state);

} // namespace steading
