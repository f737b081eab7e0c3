#include "game/sim/commands/undo/land_goal.h"

#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/queries.h"

namespace steading {
namespace {

CellGoal asItIs(const World& now, Cell cell)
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

void noteOvertaken(LandGoal& goal, RefusalKind why, Cell cell)
{
    if (!goal.overtaken)
        goal.overtaken = Refusal{why, cell};
}

void aimAtMark(LandGoal& goal, const World& now, const MarkChange& change)
{
    const Feature* feature = now.state.features.find(change.id);
    if (!feature || !goal.area.contains(feature->cell))
        noteOvertaken(goal, change.after == Mark::None ? RefusalKind::Gone : RefusalKind::AlreadyDone,
                      goal.area.centre());
    else if (feature->mark == change.after)
        goal[feature->cell].mark = change.before;
    else if (feature->mark != change.before)
        noteOvertaken(goal, RefusalKind::ChangedSince, feature->cell);
}

void aimAtRoadwork(LandGoal& goal, const World& now, const RoadworkChange& change)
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
    cell.mark = asItIs(now, change.cell).mark;
    if (!sameRoad || cell.roadwork != earlier || change.idBefore == change.idAfter)
        noteOvertaken(goal, sameRoad ? RefusalKind::ChangedSince : RefusalKind::AlreadyDone, change.cell);
}

/// The order condemned it, reprieved it or changed its priority.
void aimAtBuilding(LandGoal& goal, const Building* building, const Building& before, const Building& after)
{
    if (!building) {
        noteOvertaken(goal, after.condemned ? RefusalKind::AlreadyDone : RefusalKind::Gone, before.area.min);
        return;
    }
    const Area area = building->area.within(goal.area);
    if (before.condemned != after.condemned && building->condemned == after.condemned) {
        for (const Cell cell : area)
            goal[cell].condemned = before.condemned;
        if (before.paused || building->paused)
            goal.toHalt.push_back(building->area.min);
    } else if (before.priority != after.priority && building->inUse()) {
        noteOvertaken(goal, after.condemned ? RefusalKind::ChangedSince : RefusalKind::AlreadyBuilt, area.min);
    } else if (before.priority != after.priority) {
        for (const Cell cell : area)
            goal[cell].priority = before.priority;
    }
}

void aimAtRemovedSite(LandGoal& goal, const Building& site)
{
    goal.sitesToPlace.push_back(site);
    for (const Cell cell : site.area)
        goal[cell].priority = site.priority;
}

/// What a later site or road has a call on keeps its mark.
void noteMarksHeld(LandGoal& goal, const World& now)
{
    for (const Cell cell : goal.area)
        if (goal[cell].mark != asItIs(now, cell).mark && !clearable(now, cell, Clearable::All))
            noteOvertaken(goal, RefusalKind::ChangedSince, cell);
}

} // namespace

Result<LandGoal, Refusal> goalOf(const World& now, const LandChange& change)
{
    LandGoal goal{change.area, Grid<CellGoal>::filled(change.area.width(), change.area.height())};
    for (const Cell cell : goal.area)
        goal[cell] = asItIs(now, cell);
    for (const MarkChange& mark : change.marks)
        aimAtMark(goal, now, mark);
    for (const RoadworkChange& work : change.roadworks)
        aimAtRoadwork(goal, now, work);
    for (const auto& [id, before, after] : change.buildings) {
        const Building* building = now.state.buildings.find(id);
        if (before && after)
            aimAtBuilding(goal, building, *before, *after);
        else if (before)
            aimAtRemovedSite(goal, *before);
        else if (building && goesAtOnce(*now.rules, *building))
            goal.sitesToRemove.push_back(building->area.min);
        else
            return Refusal{building ? RefusalKind::AlreadyBuilt : RefusalKind::Gone, change.area.min};
    }
    noteMarksHeld(goal, now);
    return goal;
}

} // namespace steading
