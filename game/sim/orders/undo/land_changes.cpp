#include "game/sim/orders/undo/land_changes.h"

#include "game/profile/zone.h"
#include "game/sim/orders/undo/cover.h"
#include "game/sim/orders/undo/undo_setting.h"
#include "game/sim/systems/buildings/roads/earthworks.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"
#include "game/world/streets.h"

#include <algorithm>

namespace steading {
namespace {

std::vector<BuildingChange> changedBuildings(const LandBefore& land, const State& now)
{
    const Pool<Building>& before = land.buildings;
    const Pool<Building>& after = now.buildings;
    std::vector<BuildingChange> changes;
    for (const Building& was : before) {
        const BuildingId id = before.idOf(was);
        const Building* is = after.find(id);
        if (!is) {
            changes.push_back({id, was, std::nullopt});
            continue;
        }
        const Footprint from = boundOf(was, land.moves.find(id));
        const Footprint to = boundOf(*is, now.buildingParts.move.find(id));
        if (is->condemned != was.condemned || is->priority != was.priority || is->planned != was.planned || from != to)
            changes.push_back({id, was, *is, {}, from, to});
    }
    for (const Building& is : after)
        if (!before.contains(after.idOf(is)))
            changes.push_back({after.idOf(is), std::nullopt, is});
    return changes;
}

/// Row by row of the map.
std::vector<RoadworkChange> changedRoadworks(const Pool<Roadwork>& before, const World& after)
{
    std::vector<RoadworkChange> changes;
    const Pool<Roadwork>& now = after.state.roadworks;
    std::vector<bool> listed(now.slotCount());
    for (const Roadwork& was : before) {
        const RoadworkId id = occupantsOf(after, was.cell).roadwork;
        const Roadwork is = id ? now[id] : Roadwork{};
        if (id)
            listed[id.index()] = true;
        if (id != before.idOf(was) || is.priority != was.priority || is.planned != was.planned)
            changes.push_back({was.cell, after.state.surface[was.cell].road, before.idOf(was), id, was, is});
    }
    for (const Roadwork& is : now)
        if (!listed[now.idOf(is).index()])
            changes.push_back({is.cell, after.state.surface[is.cell].road, {}, now.idOf(is), {}, is});
    std::ranges::sort(changes, {},
                      [&](const RoadworkChange& change) { return after.state.surface.offset(change.cell); });
    return changes;
}

/// Returns all that restoring it may touch.
Area noteRoadway(RoadworkChange& change, const Roadways& before, const World& after)
{
    Area touched{change.cell, change.cell};
    if (!change.before.kind || change.idAfter == change.idBefore)
        return touched;
    for (const Tunnel& tunnel : before.tunnels)
        if (tunnel.from == change.cell || tunnel.to == change.cell)
            change.tunnel = tunnel;
    if (const Curve* curve = curveFollowed(before, change.cell); curve && !change.road) {
        change.curve = *curve;
        for (const Cell cell : cellsOf(*curve))
            touched = spanning(touched, Area::around(cell, 1));
    }
    return touched.within(mapArea(after));
}

std::vector<MarkChange> changedMarks(const Pool<Feature>& before, const Pool<Feature>& after, Area area)
{
    std::vector<MarkChange> changes;
    for (std::uint32_t slot = 0; slot < before.slotCount(); ++slot) {
        const Feature& was = before.rows[slot];
        if (was.mark != after.rows[slot].mark && after.contains(before.idAt(slot)) && area.contains(was.cell))
            changes.push_back({before.idAt(slot), was.mark, after.rows[slot].mark});
    }
    return changes;
}

template <class Row>
void replaceId(Id<Row>& id, const std::map<Id<Row>, Id<Row>>& replacements)
{
    if (const auto found = replacements.find(id); found != replacements.end())
        id = found->second;
}

} // namespace

Footprint boundOf(const Building& building, const Relocation* move)
{
    return move ? move->footprint : building.footprint;
}

LandBefore landBefore(const World& before, Area area)
{
    LandBefore land{area, before.state.buildings, before.state.features, before.state.roadworks};
    land.moves = before.state.buildingParts.move;
    land.roadways = before.state.roadways;
    for (const Building& building : before.state.buildings)
        if (!building.area.within(area).empty())
            land.settings[before.state.buildings.idOf(building)] =
                settingsOfBuilding(before, building.footprint.middleCell());
    return land;
}

LandChange changeOf(const LandBefore& before, const World& after)
{
    STEADING_ZONE("note changes");
    LandChange change{before.area, changedBuildings(before, after.state)};
    for (BuildingChange& building : change.buildings) {
        if (building.before)
            change.area = spanning(change.area, building.before->area);
        if (!building.after)
            building.settings = before.settings.at(building.id);
    }
    change.roadworks = changedRoadworks(before.roadworks, after);
    for (RoadworkChange& work : change.roadworks) {
        change.area = spanning(change.area, noteRoadway(work, before.roadways, after));
        work.ground = cornerHeightsOf(after, work.cell);
    }
    change.marks = changedMarks(before.features, after.state.features, change.area);
    return change;
}

RestoredIds restoredIdsOf(const LandChange& undone, const World& now)
{
    RestoredIds ids;
    for (const BuildingChange& change : undone.buildings)
        if (change.before && !change.after)
            if (const BuildingId id = occupantsOf(now, change.before->footprint.middleCell()).building)
                ids.buildings[change.id] = id;
    for (const RoadworkChange& change : undone.roadworks)
        if (const Roadwork* work = roadworkAt(now, change.cell);
            work && change.idBefore && change.idBefore != change.idAfter && work->kind == change.before.kind)
            ids.roadworks[change.idBefore] = now.state.roadworks.idOf(*work);
    return ids;
}

void replaceIds(SettingChange& change, const RestoredIds& ids)
{
    replaceId(change.building, ids.buildings);
}

void replaceIds(LandChange& change, const RestoredIds& ids)
{
    for (BuildingChange& building : change.buildings)
        replaceId(building.id, ids.buildings);
    for (RoadworkChange& work : change.roadworks) {
        replaceId(work.idBefore, ids.roadworks);
        replaceId(work.idAfter, ids.roadworks);
    }
}

} // namespace steading
