// What a file or an edit must not do to the settings of stores, to cart routes and to districts.
#pragma once

#include "game/rules/rules.h"
#include "game/world/state/state.h"

#include <string>

namespace steading {

/// In their order, each once, and all in the rules.
bool isListOfGoods(const Rules& rules, const std::vector<GoodKind>& goods);

/// Empty if there is none. The state must be of sound shape.
std::string faultOfLogistics(const Rules& rules, const State& state);

} // namespace steading
