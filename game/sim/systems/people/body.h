// Hunger, cold, health and happiness.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

namespace steading {

/// Hunger and chill move on this period.
constexpr Ticks bodyPeriod = 2 * ticksPerSecond;

/// Returns what they die of, if they do.
std::optional<DeathCause> updateBody(World& world, CitizenId id, const Elapsed& elapsed);

/// How long each point of chill takes out of doors, unless the weather is mild.
std::optional<Ticks> ticksPerChill(const World& world, const Citizen& citizen);

/// How much food takes away so much hunger.
int mealFor(const Rules& rules, int hunger);

/// The food must already be recorded as used.
void digest(const Rules& rules, Citizen& citizen, Goods food);

/// Eats their fill from one of their own loads, if it is food.
void eatFrom(World& world, Citizen& citizen, Load& load);

} // namespace steading
