// Draws what a valley holds from the town's seed. It leaves the ground and the town's random streams as they are.
#pragma once

#include "game/world/state/state.h"

namespace steading {

/// Gives the state a kind of valley, its lodes and the suitability of each crop, unless the rules have no valleys.
/// Lodes lie on open, level land that can be walked to from the centre. No crop whose seed the town already has yields
/// less than usual, so neither founders nor an older town are worse off for it.
///
/// The state need not be checked, but its seeds must fit the rules. Call `sumLevers` afterwards on a world that holds
/// it.
void surveyValley(State& state, const Rules& rules);

} // namespace steading
