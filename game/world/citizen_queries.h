// Questions about one citizen: where they are, what they are doing, and why they feel as they do.
#pragma once

#include "game/world/world.h"

namespace steading {

inline int ageOf(const Citizen& citizen)
{
    return citizen.ageMonths / monthsPerYear;
}
inline bool ofWorkingAge(const Citizen& citizen)
{
    return citizen.stage >= LifeStage::Adult;
}
inline bool isWalking(const Citizen& citizen)
{
    return citizen.cell != citizen.nextCell;
}

/// The name that the player gave them, or else the one that they were born with.
std::string nameOf(const World& world, const Citizen& citizen);

/// Where they are at the present tick or the one before, with the corners of the route rounded.
Point positionOf(const World& world, const Citizen& citizen, Tick tick);

/// The cell that they look towards, which is their own if nothing holds their eye.
Cell gazeOf(const World& world, const Citizen& citizen);

/// The verb of the job's present step, unless there is no job.
std::optional<Verb> verbOf(const Rules& rules, const Citizen& citizen);

Pose poseOf(const Rules& rules, const Citizen& citizen);

/// A stroll for want of work is idling, not walking.
STEADING_ENUM(Activity, Walking, Working, Resting, Idle);
Activity activityOf(const Citizen& citizen);

/// The cells still to be walked, from the one being stepped into.
std::vector<Cell> routeOf(const World& world, const Citizen& citizen);

/// Points that something adds to, or takes from, the level towards which health or happiness drifts.
STEADING_ENUM(Influence, Base, Diet, Remedy, Hunger, Cold, Age, Illness, Home, Partner, Worship, Drink, Water, Grief,
              Health, Beacon);
using Influences = std::array<int, enumSize<Influence>>;
Influences healthInfluences(const Citizen& citizen);
Influences happinessInfluences(const World& world, const Citizen& citizen);

/// How fast they work, in percent: by tool, schooling, age and spirits.
int paceOf(const Rules& rules, const Citizen& citizen);

} // namespace steading
