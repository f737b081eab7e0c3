#include "game/sim/orders/undo/land_goal.h"

#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/queries.h"

namespace steading {
namespace {

CellGoal presentStateOf(const World& now, Cell cell)
{
    CellGoal goal;
    if (const Feature* feature = now.state.features.find(occupantsOf(now, cell).feature))
        goal.mark = feature->mark;
    if (const Building* building = buildingAt(now, cell)) {
        goal.condemned = building->condemned;
        goal.priority = building->priority;
    }
    if (const Roadwork* work = roadworkAt(now, cell)) {
        goal.roadwork = work->kind;
        goal.priority = work->priority;
    }
    return goal;
}

void noteUnrestorable(LandGoal& goal, MessageKey why, Cell cell)
{
    if (!goal.unrestorable)
        goal.unrestorable = Refusal{why, cell};
}

void restoreMarkIn(LandGoal& goal, const World& now, const MarkChange& change)
{
    const Feature* feature = now.state.features.find(change.id);
    if (!feature || !goal.area.contains(feature->cell))
        noteUnrestorable(goal, change.after == ClearMark::None ? refusals::gone : refusals::alreadyDone,
                         goal.area.centre());
    else if (feature->mark == change.after)
        goal[feature->cell].mark = change.before;
    else if (feature->mark != change.before)
        noteUnrestorable(goal, refusals::changedSince, feature->cell);
}

void restoreRoadworkIn(LandGoal& goal, const World& now, const RoadworkChange& change)
{
    const Occupants& here = occupantsOf(now, change.cell);
    CellGoal& cell = goal[change.cell];
    const std::optional<RoadKind> earlier = change.idBefore ? std::optional(change.before.kind) : std::nullopt;
    const bool sameRoad = now.state.surface[change.cell].road == change.road;
    if (sameRoad && here.roadwork == change.idAfter && !here.building) {
        cell.roadwork = earlier;
        cell.priority = change.before.priority;
        return;
    }
    // The mark on what stands in a road's way goes with the roadwork.
    cell.mark = presentStateOf(now, change.cell).mark;
    if (!sameRoad || cell.roadwork != earlier || change.idBefore == change.idAfter)
        noteUnrestorable(goal, sameRoad ? refusals::changedSince : refusals::alreadyDone, change.cell);
}

/// The order condemned it, reprieved it or changed its priority.
void restoreBuildingIn(LandGoal& goal, const Building* building, const Building& before, const Building& after)
{
    if (!building) {
        noteUnrestorable(goal, after.condemned ? refusals::alreadyDone : refusals::gone, before.area.min);
        return;
    }
    const Area area = building->area.within(goal.area);
    if (before.condemned != after.condemned && building->condemned == after.condemned) {
        for (const Cell cell : area)
            goal[cell].condemned = before.condemned;
        if (before.paused || building->paused)
            goal.toHalt.push_back(building->area.min);
    } else if (before.priority != after.priority && !building->isSite()) {
        noteUnrestorable(goal, after.condemned ? refusals::changedSince : refusals::alreadyBuilt, area.min);
    } else if (before.priority != after.priority) {
        for (const Cell cell : area)
            goal[cell].priority = before.priority;
    }
}

void restoreSiteIn(LandGoal& goal, const Building& site, const std::vector<Command>& settings)
{
    goal.sitesToPlace.push_back({site, settings});
    for (const Cell cell : site.area)
        goal[cell].priority = site.priority;
}

/// A tree or a rock in the way of a later site or road must keep its mark.
void noteMarksThatMustStay(LandGoal& goal, const World& now)
{
    for (const Cell cell : goal.area)
        if (goal[cell].mark != presentStateOf(now, cell).mark && !clearable(now, cell, Clearable::All))
            noteUnrestorable(goal, refusals::changedSince, cell);
}

} // namespace

Result<LandGoal, Refusal> goalOf(const World& now, const LandChange& change)
{
    LandGoal goal{change.area, Grid<CellGoal>::filled(change.area.width(), change.area.height())};
    for (const Cell cell : goal.area)
        goal[cell] = presentStateOf(now, cell);
    for (const MarkChange& mark : change.marks)
        restoreMarkIn(goal, now, mark);
    for (const RoadworkChange& work : change.roadworks)
        restoreRoadworkIn(goal, now, work);
    for (const auto& [id, before, after, settings] : change.buildings) {
        const Building* building = now.state.buildings.find(id);
        if (before && after)
            restoreBuildingIn(goal, building, *before, *after);
        else if (before)
            restoreSiteIn(goal, *before, settings);
        else if (building && goesAtOnce(now, *building))
            goal.sitesToRemove.push_back(building->area.min);
        else
            return Refusal{building ? refusals::alreadyBuilt : refusals::gone, change.area.min};
    }
    noteMarksThatMustStay(goal, now);
    return goal;
}

} // namespace steading
