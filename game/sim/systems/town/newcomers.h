// Strangers who ask to join the town.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second.
void updateNewcomers(World& world);

/// They wait for an answer, in place of any others. Returns the event that tells of it.
Event& askToJoin(World& world, int count, bool ill);

/// Lets in, or turns away, those who are waiting.
void answerNewcomers(World& world, bool welcome);

/// Brings people into the town, counted as arrivals.
std::vector<CitizenId> admit(World& world, int count);

} // namespace steading
