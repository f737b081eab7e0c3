// Dilemmas: when one is raised and which, and how it ends. At most one is open at a time.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second.
void updateDilemmas(World& world);

/// None may be open, and the matter must have its people.
void raiseMatter(World& world, Matter matter);

/// Closes the open dilemma with the answer of that index.
void answerDilemma(World& world, std::size_t answer);

} // namespace steading
