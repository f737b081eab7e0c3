// A citizen's needs, and why they feel as they do.
#pragma once

#include "game/world/world.h"

#include <variant>

namespace steading {

/// Above this much hunger or chill, health and happiness suffer.
constexpr int harmfulNeed = 80;

Traits traitsOf(const Rules& rules, const Citizen& citizen);

inline NeedState stateOf(const World& world, CitizenId id, const NeedRule& need)
{
    return need.mechanism.state(world, id, need);
}

/// The state of any need that is remembered: it is met for as long as its column counts months.
NeedState rememberedState(const World& world, CitizenId id, const NeedRule& need);

/// Whether the job is one of staying alive.
bool meetsVitalNeed(const Rules& rules, const Job& job);

/// The percentage that the needs which are met add to the pace at which an illness passes.
int recoveryFromNeeds(const World& world, CitizenId id);

/// For each need, the percentage of those whom it concerns who do not suffer from its lack.
std::vector<Percent> shareWithNeedsMet(const World& world);

STEADING_ENUM(Circumstance, Base, Diet, Age, Illness, Home, Surroundings, RoughWork, Partner, Grief, Health, Beacon);

/// Points that a circumstance, a need or a service adds to a level, or takes from it.
struct Influence {
    std::variant<Circumstance, const Entry*> cause;
    int points = 0;
};

/// The levels towards which health and happiness drift. What makes them up is added to `influences`, if that is given.
int healthLevel(const World& world, CitizenId id, std::vector<Influence>* influences = nullptr);
int happinessLevel(const World& world, CitizenId id, std::vector<Influence>* influences = nullptr);

} // namespace steading
