#include "game/sim/orders/undo/land_goal.h"

#include "game/sim/orders/undo/land_changes.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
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
        goal.planned = work->planned;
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
        cell.restored = &change;
        cell.roadwork = earlier;
        if (change.idBefore != change.idAfter || change.before.planned != change.after.planned)
            cell.planned = change.before.planned;
        cell.priority = change.before.priority;
        return;
    }
    // The mark on what stands in a road's way goes with the roadwork.
    cell.mark = presentStateOf(now, change.cell).mark;
    const bool isDone = !sameRoad || (!here.roadwork && change.after.stints > 0);
    if (isDone || cell.roadwork != earlier || change.idBefore == change.idAfter)
        noteUnrestorable(goal, isDone ? refusals::alreadyDone : refusals::changedSince, change.cell);
}

/// The order condemned it, reprieved it or changed its priority.
void restoreBuildingIn(LandGoal& goal, const World& now, const Building& building, const BuildingChange& change)
{
    const Building& before = *change.before;
    const Building& after = *change.after;
    const auto forEachCell = [&](const auto& set) {
        for (const Cell cell : goal.area)
            if (occupantsOf(now, cell).building == change.id)
                set(goal[cell]);
    };
    const Cell middle = building.footprint.middleCell();
    if (before.condemned != after.condemned && building.condemned == after.condemned) {
        forEachCell([&](CellGoal& cell) { cell.condemned = before.condemned; });
        if (before.paused || building.paused)
            goal.toHalt.push_back(middle);
    } else if (before.priority != after.priority && !building.isSite() && !before.planned) {
        noteUnrestorable(goal, after.condemned ? refusals::changedSince : refusals::alreadyBuilt, middle);
    } else if (before.priority != after.priority) {
        forEachCell([&](CellGoal& cell) { cell.priority = before.priority; });
    }
}

void restorePlanIn(LandGoal& goal, const World& now, const Building& building, bool planned)
{
    const Cell middle = building.footprint.middleCell();
    if (building.planned == planned)
        return;
    if (planned && !canBecomePlan(now, building))
        noteUnrestorable(goal, building.isSite() ? refusals::alreadyDone : refusals::alreadyBuilt, middle);
    else
        goal.toRearrange.emplace_back(orders::Release{{middle, middle}, !planned});
}

void restorePlaceIn(LandGoal& goal, const World& now, const Building& building, const BuildingChange& change)
{
    const Cell middle = building.footprint.middleCell();
    const Footprint bound = boundOf(building, destinationOf(now, change.id));
    if (bound == change.boundBefore)
        return;
    if (bound != change.boundAfter)
        noteUnrestorable(goal, refusals::changedSince, middle);
    else
        goal.toRearrange.emplace_back(moveTo(middle, change.boundBefore));
}

void restoreChangedIn(LandGoal& goal, const World& now, const BuildingChange& change)
{
    const Building* building = now.state.buildings.find(change.id);
    if (!building) {
        noteUnrestorable(goal, change.after->condemned ? refusals::alreadyDone : refusals::gone,
                         change.before->footprint.middleCell());
        return;
    }
    restoreBuildingIn(goal, now, *building, change);
    if (change.before->planned != change.after->planned)
        restorePlanIn(goal, now, *building, change.before->planned);
    if (change.boundBefore != change.boundAfter)
        restorePlaceIn(goal, now, *building, change);
}

void restoreSiteIn(LandGoal& goal, const Building& site, const std::vector<Command>& settings)
{
    goal.sitesToPlace.push_back({site, settings});
    for (const Cell cell : site.footprint.cells())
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
    std::optional<Refusal> stays;
    for (const BuildingChange& changed : change.buildings) {
        const Building* building = now.state.buildings.find(changed.id);
        if (changed.before && changed.after)
            restoreChangedIn(goal, now, changed);
        else if (changed.before)
            restoreSiteIn(goal, *changed.before, changed.settings);
        else if (building && goesAtOnce(now, *building))
            goal.sitesToRemove.push_back(building->footprint.middleCell());
        else if (!stays)
            stays = Refusal{building ? refusals::alreadyBuilt : refusals::gone, change.area.min};
    }
    if (stays && goal.sitesToRemove.empty() && change.roadworks.empty())
        return *stays;
    goal.unrestorable = stays ? stays : goal.unrestorable;
    noteMarksThatMustStay(goal, now);
    return goal;
}

} // namespace steading
