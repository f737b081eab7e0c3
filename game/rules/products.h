// What comes of a building's work, by the rules alone.
#pragma once

#include "game/rules/rules.h"

namespace steading {

/// Each good once, in the order of its recipes, or of the features, crops or animals that it works.
std::vector<GoodKind> productsOf(const Rules& rules, const BuildingRule& building);

} // namespace steading
