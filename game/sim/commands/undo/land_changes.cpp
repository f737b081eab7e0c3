#include "game/sim/commands/undo/land_changes.h"

#include "game/profile/zone.h"
#include "game/sim/commands/undo/cover.h"
#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/queries.h"

namespace steading {
namespace {

std::vector<BuildingChange> changedBuildings(const Pool<Building>& before, const Pool<Building>& after)
{
    std::vector<BuildingChange> changes;
    for (const Building& was : before) {
        const Building* is = after.find(before.idOf(was));
        if (!is)
            changes.push_back({before.idOf(was), was, std::nullopt});
        else if (is->condemned != was.condemned || is->priority != was.priority)
            changes.push_back({before.idOf(was), was, *is});
    }
    for (const Building& is : after)
        if (!before.contains(after.idOf(is)))
            changes.push_back({after.idOf(is), std::nullopt, is});
    return changes;
}

std::vector<RoadworkChange> changedRoadworks(const World& before, const World& after, Area area)
{
    std::vector<RoadworkChange> changes;
    for (const Cell cell : area) {
        RoadworkChange change{cell, before.state.surface[cell].road, occupantsOf(before, cell).roadwork,
                              occupantsOf(after, cell).roadwork};
        if (change.idBefore)
            change.before = before.state.roadworks[change.idBefore];
        if (change.idAfter)
            change.after = after.state.roadworks[change.idAfter];
        if (change.idBefore != change.idAfter || change.before.priority != change.after.priority)
            changes.push_back(change);
    }
    return changes;
}

std::vector<MarkChange> changedMarks(const World& before, const World& after, Area area)
{
    std::vector<MarkChange> changes;
    for (const Cell cell : area) {
        const FeatureId id = occupantsOf(before, cell).feature;
        if (const Feature* is = after.state.features.find(id); is && is->mark != before.state.features[id].mark)
            changes.push_back({id, before.state.features[id].mark, is->mark});
    }
    return changes;
}

template <class Row>
void renewId(Id<Row>& id, const std::map<Id<Row>, Id<Row>>& renewed)
{
    if (const auto found = renewed.find(id); found != renewed.end())
        id = found->second;
}

} // namespace

LandChange landChangeBy(const World& before, const Command& order)
{
    STEADING_ZONE("note changes");
    const OrderPlan plan = *check(before, order);
    World after = makeWorld(before.rules, before.state);
    steading::apply(after, order, plan);
    LandChange change{plan.area, changedBuildings(before.state.buildings, after.state.buildings)};
    for (const BuildingChange& building : change.buildings) {
        if (building.before)
            change.area = spanning(change.area, building.before->area);
    }
    change.roadworks = changedRoadworks(before, after, change.area);
    change.marks = changedMarks(before, after, change.area);
    return change;
}

Renewals renewalsOf(const LandChange& undone, const World& now)
{
    Renewals renewals;
    for (const BuildingChange& change : undone.buildings)
        if (change.before && !change.after)
            if (const BuildingId id = occupantsOf(now, change.before->area.min).building)
                renewals.buildings[change.id] = id;
    for (const RoadworkChange& change : undone.roadworks)
        if (const Roadwork* work = roadworkAt(now, change.cell);
            work && change.idBefore && change.idBefore != change.idAfter && work->kind == change.before.kind)
            renewals.roadworks[change.idBefore] = now.state.roadworks.idOf(*work);
    return renewals;
}

void renew(SettingChange& change, const Renewals& renewals)
{
    renewId(change.building, renewals.buildings);
}

void renew(LandChange& change, const Renewals& renewals)
{
    for (BuildingChange& building : change.buildings)
        renewId(building.id, renewals.buildings);
    for (RoadworkChange& work : change.roadworks) {
        renewId(work.idBefore, renewals.roadworks);
        renewId(work.idAfter, renewals.roadworks);
    }
}

} // namespace steading
