// Strangers who ask to join the town.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second.
void updateNewcomers(World& world);

/// Lets in, or turns away, those who are waiting.
void answerNewcomers(World& world, bool welcome);

/// Brings people into the town, counted as arrivals.
std::vector<CitizenId> admit(World& world, int count);

} // namespace steading
