// Questions about one citizen: where they are and what they are doing.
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

/// The cell that they look towards, which is their own if their job has no target.
Cell gazeOf(const World& world, const Citizen& citizen);

/// The verb of the job's present step, unless there is no job.
std::optional<TaskVerb> verbOf(const Rules& rules, const Citizen& citizen);

Pose poseOf(const Rules& rules, const Citizen& citizen);

Activity activityOf(const Rules& rules, const Citizen& citizen);

/// The cells still to be walked, from the one being stepped into.
std::vector<Cell> routeOf(const World& world, const Citizen& citizen);

/// How fast they work, in percent: by tool, schooling, age and happiness.
int paceOf(const Rules& rules, const Citizen& citizen);

} // namespace steading
