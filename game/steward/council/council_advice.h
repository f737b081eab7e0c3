// The steward at the council: it gives the answer, takes the charter and keeps the customs that are worth the most.
#pragma once

#include "game/steward/advice.h"

namespace steading::advice {

/// Each has one order, which passes `check` whether or not the others are given.
std::vector<Suggestion> councilSuggestions(const World& world, Strategy strategy);

/// Their orders, on one tick of each month, between the turns of the other concerns.
Orders onCouncil(const World& world, Strategy strategy);

} // namespace steading::advice
