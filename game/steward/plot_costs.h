// How well a place suits a kind of building, whether or not there is room for it.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Lower is better; none if it is no good at all.
std::optional<int> costOfPlot(const World& world, const BuildingRule& rule, Cell at, Cell middle);

/// Whether a place that is no good stays so until land is freed within `reachOfWorth` of it.
bool hasLastingWorth(const BuildingRule& rule);
int reachOfWorth(const BuildingRule& rule);

} // namespace steading
