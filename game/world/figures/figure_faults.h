// What the figures of production in a file or an edit must be like.
#pragma once

#include "game/world/state/state.h"

#include <string>

namespace steading {

/// Empty if there is none. No amount can be at fault, since nothing is decided by them.
std::string faultInFigures(const State& state);

} // namespace steading
