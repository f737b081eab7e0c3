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

/// A straight run of equal steps.
struct Leg {
    Cell start;
    Cell step;
    int steps = 0;

    Cell after(int taken) const { return Cell::at(start.x + step.x * taken, start.y + step.y * taken); }
};

/// It has no steps unless they are walking.
inline Leg legOf(const Citizen& citizen)
{
    const Cell whole = citizen.nextCell - citizen.cell;
    return {citizen.cell, Cell::at(std::clamp<int>(whole.x, -1, 1), std::clamp<int>(whole.y, -1, 1)),
            std::max(std::abs(whole.x), std::abs(whole.y))};
}

/// How many steps of their leg lie behind them. The last counts only once they have been woken.
int stepsTaken(const Citizen& citizen, Tick tick);

/// Where they stand, or the cell that they are stepping out of.
Cell presentCell(const World& world, const Citizen& citizen);

/// Visits, in no fixed order, everyone whose leg or place touches the area, and some others from round it.
template <class Visit>
void forEachCitizenNear(const World& world, Area area, const Visit& visit)
{
    world.derived.citizens.forEachInChunksOf(area.grown(longestLeg), visit);
}

/// The name that the player gave them, or else the one that they were born with.
std::string nameOf(const World& world, const Citizen& citizen);

/// Where they are at the present tick or the one before, with the corners of the route rounded.
Point positionOf(const World& world, const Citizen& citizen, Tick tick);

/// The cell that they look towards from `Citizen::cell`, which is that one if they stand and their job has no target.
Cell gazeOf(const World& world, const Citizen& citizen);

/// The verb of the job's present step, unless there is no job.
std::optional<TaskVerb> verbOf(const Rules& rules, const Citizen& citizen);

Pose poseOf(const Rules& rules, const Citizen& citizen);

Activity activityOf(const Rules& rules, const Citizen& citizen);

/// The cells still to be walked, from the one being stepped into.
std::vector<Cell> routeOf(const World& world, const Citizen& citizen);

/// How fast they work, in percent: by tool, schooling, skill, age, happiness and the levers.
int paceOf(const World& world, const Citizen& citizen);

} // namespace steading
