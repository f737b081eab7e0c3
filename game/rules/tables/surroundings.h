// Beauty and nuisance, and the styles of houses, as the rules give them. docs/beauty.md explains each key.
#pragma once

#include "game/rules/content.h"

namespace steading {

struct Rules;
class RuleSection;

/// What the land itself gives.
struct SurroundingsTuning {
    int treesForAPoint = 0; ///< Grown ones; zero if they give none.
    int mostFromTrees = 0;
    int treeReach = 0;
    int water = 0; ///< Points, at its edge.
    int waterReach = 0;
    std::vector<BuildingKind> sources; ///< The kinds that give anything off.
};

/// It changes how a home looks, and nothing else.
struct HouseStyleRule : Entry {};

void readEmissions(RuleSection& in, BuildingRule& building);
/// After the buildings.
void readSurroundings(RuleSection& root, Rules& rules);

} // namespace steading
