// Falling ill, passing it on, and recovering or not.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

namespace steading {

/// Once a month: poor health invites it.
void riskIllness(World& world, CitizenId id);

/// Does nothing to someone who is ill already, or immune to what is going round.
void fallIll(World& world, CitizenId id, bool contagious);

/// Of someone who is ill. Returns a cause if they die of it.
std::optional<DeathCause> updateIllness(World& world, CitizenId id, const Elapsed& elapsed);

} // namespace steading
