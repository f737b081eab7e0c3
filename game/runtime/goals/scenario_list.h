// The scenarios as a menu needs them, with nothing of the world.
#pragma once

#include "game/protocol/goals.h"

#include <vector>

namespace steading::runtime {

/// The program's own.
std::vector<protocol::ScenarioInfo> builtInScenarios();

} // namespace steading::runtime
