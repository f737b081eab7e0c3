// The searches and the ways of beginning a job that several behaviours share. Each `seek` function begins a job and
// returns true, or finds none and returns false.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

/// Picks up the nearest pile within `reach` cells of a place.
bool seekPile(Seeker& seeker, Cell near, int reach);

/// Whether a place that can be walked to is beyond the seeker's reach.
bool isTooFar(const Seeker& seeker, Cell place);

/// Whether a place in a workplace's radius is no great way round from its door, as one across a river may be.
bool isHandy(const Seeker& seeker, const Building& workplace, Cell place);

/// Goes to a store for one of the best of these goods that any has.
bool seekOneOf(Seeker& seeker, const std::vector<GoodKind>& goods, TaskKind task);

/// The task that a workplace's kind of work names.
TaskKind taskOf(const Rules& rules, const Building& workplace);

/// Begins a spell at the citizen's workplace, of that building's length and pose. Always true.
bool beginStint(Seeker& seeker, const Building& workplace, TaskKind task, Cell spot);

/// Begins the task of a need, at a building. That is the job's source if the need uses goods, and otherwise its target.
Job& beginMeeting(Seeker& seeker, const NeedRule& need, BuildingId building);

/// A cell beside a building, so that those who work on it stand apart.
Cell besideBuilding(const Seeker& seeker, const Building& building);

/// In cells. A vital need is met wherever that can be, however far.
int anyDistance(const Seeker& seeker);

/// Home if it `suits`, unless `findOther(limits)` finds somewhere much nearer.
template <class FindOther>
BuildingId homeOr(const Seeker& seeker, bool suits, const FindOther& findOther)
{
    constexpr int worthTheWalk = 250;
    const Building* home = suits ? seeker.world.state.buildings.find(seeker.citizen.home) : nullptr;
    const std::optional<int> walk = home ? walkBetween(seeker.world, seeker.citizen.cell, home->door) : std::nullopt;
    if (!walk)
        return findOther(WalkLimits{anyDistance(seeker)});
    const BuildingId other =
        *walk > worthTheWalk ? findOther(WalkLimits{anyDistance(seeker), *walk - worthTheWalk - 1}) : BuildingId{};
    return other ? other : seeker.citizen.home;
}

} // namespace steading
