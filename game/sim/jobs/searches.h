// The searches and the ways of beginning a job that several behaviours share. Each `seek` function begins a job and
// returns true, or finds none and returns false.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

/// Picks up the nearest pile within `reach` cells of a place.
bool seekPile(Seeker& seeker, Cell near, int reach);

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

/// Home, unless it is much further than `other`.
template <class Suits>
BuildingId homeOr(const Seeker& seeker, BuildingId other, const Suits& suits)
{
    constexpr int worthTheWalk = 250;
    const auto& buildings = seeker.world.state.buildings;
    const BuildingId home = seeker.citizen.home;
    if (!home || !suits(home, buildings[home]) || !seeker.canWalkTo(buildings[home].door))
        return other;
    const auto distance = [&](BuildingId id) { return walkingDistance(seeker.citizen.cell, buildings[id].door); };
    return !other || distance(home) <= distance(other) + worthTheWalk ? home : other;
}

} // namespace steading
