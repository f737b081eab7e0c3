// The rule that keeps anyone from being walled in. While every building passes it, open land stays joined.
#pragma once

#include "game/sim/orders/siting.h"

namespace steading {

/// How far round a new building people may be made to walk.
constexpr int longestDetour = 16;

/// Whether the open cells beside a footprint would stop being joined to each other close by. Sites count as the
/// buildings that they will be, and condemned bridges as gone.
bool wouldCutOff(const World& world, const Footprint& footprint, const Assumed& assumed = {});

} // namespace steading
