// How well a place suits a kind of building, whether or not there is room for it.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Whether foresters work the woods there. A town that builds over them has nothing to burn.
bool isKeptAsWoods(const World& world, Cell at);

/// Lower is better; none if it is no good at all.
std::optional<int> costOfPlot(const World& world, const BuildingRule& rule, Cell at, Cell middle);

/// Whether a place that is no good stays so until land is freed within `reachOfWorth` of it.
bool hasLastingWorth(const BuildingRule& rule);
int reachOfWorth(const Rules& rules, const BuildingRule& rule);

} // namespace steading
