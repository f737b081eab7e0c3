// What may be wrong with the curves, tunnels and earthworks of a state from a file or an edit.
#pragma once

#include "game/world/state/state.h"

#include <string_view>

namespace steading {

/// Empty if there is nothing. Every cell and pool in the state must be known to be sound.
std::string_view faultOfRoadways(const Rules& rules, const State& state);

} // namespace steading
