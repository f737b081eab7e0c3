// Works out from the rules which goods keep people alive, and how much room each kind of store keeps for them.
#pragma once

#include "game/rules/rules.h"

namespace steading {

/// Sets `GoodRule::shelf`, `BuildingRule::keptRoom` and `Rules::lightest`. All tables must have been read.
void assignShelves(Rules& rules);

/// Whether it makes food or fuel.
bool sustainsLife(const Rules& rules, const RecipeRule& recipe);

} // namespace steading
