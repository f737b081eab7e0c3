// Reads the levers that an entry of the rules moves. docs/modding.md explains each.
#pragma once

#include "game/orders/levers.h"

namespace steading {

class RuleSection;
struct Rules;

/// `levers = { pace = 5, "pace.weaver" = 20, "yield.wheat" = -10 }`.
Levers readLevers(RuleSection& in, const Rules& rules);

} // namespace steading
