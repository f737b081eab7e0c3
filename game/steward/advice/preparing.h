// What the steward does about an omen, and about buildings that wait for materials to be mended with.
#pragma once

#include "game/orders/motive.h"
#include "game/world/world.h"

namespace steading::advice {

/// The months of food in store, less what a hardship calls for beyond the usual reserve. Sizing the work for food by
/// this fills the stores in time.
int monthsOfFoodInHand(const World& world);

/// How many more builders the buildings that wait for mending could keep at work.
int buildersForMending(const World& world);

/// One for each precaution that an order would further. They are not checked.
std::vector<Suggestion> preparations(const World& world);

/// The orders of the first of those that can be given.
std::vector<Command> onPreparing(const World& world);

} // namespace steading::advice
