// The first half of `checkState`: that a state can be read at all. Sizes agree, and every kind, enum and cell is in
// range, so that the checks of meaning may index with them.
#pragma once

#include "game/world/state/state.h"

namespace steading {

Result<> checkShape(const Rules& rules, const State& state);

} // namespace steading
