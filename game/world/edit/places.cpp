#include "game/world/edit/places.h"

#include "game/world/edit/fit_to_rules.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/roadways.h"
#include "game/world/edit/shaped_ground.h"
#include "game/world/edit/site_changes.h"
#include "game/world/edit/worked_land.h"
#include "game/world/queries.h"

namespace steading {
namespace {

void setBlocked(World& world, const Footprint& footprint, bool blocked)
{
    const Area area = footprint.bounds();
    if (!blocked && !passable(world, footprint.middleCell()))
        noteFreeing(world, area);
    else
        noteLocalChange(world, area);
    for (const Cell cell : footprint.cells()) {
        const std::uint8_t cost = blocked ? 0 : openStepCost(*world.rules, world.state, cell);
        world.derived.router->setCost(cell, cost);
        if (world.derived.routerWithoutCondemned)
            world.derived.routerWithoutCondemned->setCost(cell, cost);
    }
}

bool wasLevelled(const World& world, Area area)
{
    for (const Cell cell : area)
        if (world.derived.levelled.contains(cell))
            return true;
    return false;
}

} // namespace

FeatureId addFeature(World& world, Feature feature)
{
    feature.updated = world.state.tick;
    const FeatureId id = world.state.features.add(feature);
    world.derived.featureClaims.resize(world.state.features.slotCount());
    world.derived.occupants[feature.cell].feature = id;
    setMark(world, id, feature.mark);
    return id;
}

void removeFeature(World& world, FeatureId id)
{
    assert(!world.derived.featureClaims[id.index()]);
    Feature& feature = world.state.features[id];
    feature.pile.amount = feature.growth = 0;
    setMark(world, id, ClearMark::None);
    world.derived.occupants[feature.cell].feature = {};
    world.state.features.remove(id);
}

void setMark(World& world, FeatureId id, ClearMark mark)
{
    Feature& feature = world.state.features[id];
    feature.mark = mark;
    reindex(world, id);
    stamp(world, {feature.cell, feature.cell});
}

HerdId addHerd(World& world, WildlifeKind kind, Cell cell, int animals)
{
    const Tick now = world.state.tick;
    const HerdId id = world.state.herds.add({cell, cell, cell, now, now, static_cast<std::uint16_t>(animals), kind});
    world.derived.herdClaims.resize(world.state.herds.slotCount());
    world.derived.herds.set(id, cell, true);
    return id;
}

RoadworkId addRoadwork(World& world, const Roadwork& work)
{
    const RoadworkId id = world.state.roadworks.add(work);
    world.derived.roadworkClaims.resize(world.state.roadworks.slotCount());
    world.derived.occupants[work.cell].roadwork = id;
    reindex(world, id);
    listIfCondemnedBridge(world, id, true);
    stamp(world, {work.cell, work.cell});
    noteLocalChange(world, {work.cell, work.cell});
    return id;
}

void removeRoadwork(World& world, RoadworkId id)
{
    assert(!world.derived.roadworkClaims[id.index()]);
    const Cell cell = world.state.roadworks[id].cell;
    for (PlaceIndex<Roadwork>& index : world.derived.roadworks)
        index.set(id, cell, false);
    listIfCondemnedBridge(world, id, false);
    world.derived.occupants[cell].roadwork = {};
    world.state.roadworks.remove(id);
    // A bridge that was to be taken up may be staying.
    (isWater(world.rules->ground.cells[cell].terrain) ? noteFreeing : noteLocalChange)(world, {cell, cell});
    stamp(world, {cell, cell});
}

void setRoad(World& world, Cell cell, RoadKind kind)
{
    world.state.surface[cell] = {kind, 0};
    if (!kind)
        forgetCurveAt(world, cell);
    setBlocked(world, Footprint::over({cell, cell}), false);
    stamp(world, Area::around(cell, 1));
}

BuildingId addBuilding(World& world, Building building)
{
    building.updated = world.state.tick;
    const BuildingId id = world.state.buildings.add(building);
    addParts(world.state, *world.rules, id);
    world.derived.tallies.resize(world.state.buildings.slotCount());
    occupy(world, id, true);
    setBlocked(world, building.footprint, blocksTheWay(*world.rules, building));
    return id;
}

void removeBuilding(World& world, BuildingId id)
{
    if (destinationOf(world, id))
        setDestination(world, id, std::nullopt);
    noteFreeing(world, world.state.buildings[id].area);
    occupy(world, id, false);
    assert(tallyOf(world, id) == BuildingTally{});
    setBlocked(world, world.state.buildings[id].footprint, false);
    removeParts(world.state, id);
    world.state.buildings.remove(id);
}

void setStage(World& world, BuildingId id, Stage stage)
{
    Building& building = world.state.buildings[id];
    building.stage = stage;
    building.workDone = 0;
    setBlocked(world, building.footprint, blocksTheWay(*world.rules, building));
    reindex(world, id);
}

void setDestination(World& world, BuildingId id, const std::optional<Relocation>& destination)
{
    PartTable<Building, Relocation>& moves = world.state.buildingParts.move;
    if (const Relocation* old = moves.find(id))
        noteFreeing(world, old->footprint.bounds());
    occupy(world, id, false);
    moves.setPresent(id, false);
    if (destination) {
        moves.setPresent(id, true, *destination);
        noteLocalChange(world, destination->footprint.bounds());
    }
    occupy(world, id, true);
}

void relocateBuilding(World& world, BuildingId id, const Footprint& footprint, Cell door)
{
    Building& building = world.state.buildings[id];
    // Some lists hold people by the door of their home.
    const std::vector<CitizenId> residents = tallyOf(world, id).residents;
    for (const CitizenId resident : residents)
        list(world, resident, false);
    noteFreeing(world, building.area);
    occupy(world, id, false);
    setBlocked(world, building.footprint, false);
    building.footprint = footprint;
    building.area = footprint.bounds();
    building.door = door;
    readLand(*world.rules, world.state, id);
    occupy(world, id, true);
    setBlocked(world, footprint, blocksTheWay(*world.rules, building));
    for (const CitizenId resident : residents)
        list(world, resident, true);
}

void setDoor(World& world, BuildingId id, Cell door)
{
    occupy(world, id, false);
    world.state.buildings[id].door = door;
    occupy(world, id, true);
}

void levelGround(World& world, const Footprint& footprint, Height height)
{
    const Area bounds = footprint.bounds();
    for (int y = bounds.min.y; y <= bounds.max.y; ++y) {
        Area strip = footprint.row(y);
        const auto goesOn = [&](Area next) { return next.min.x == strip.min.x && next.max.x == strip.max.x; };
        if (strip.empty())
            continue;
        while (goesOn(footprint.row(y + 1)))
            strip.max.y = static_cast<std::int16_t>(++y);
        levelGround(world, strip, height);
    }
}

void levelGround(World& world, Area area, Height height)
{
    // One that the new one covers no longer shows, so rebuilding on a spot does not lengthen the list. The list is as
    // long as the town is large, so it is searched only where there can be such a one.
    if (wasLevelled(world, area))
        std::erase_if(world.state.levellings, [&](const Levelling& old) { return old.area.within(area) == old.area; });
    world.state.levellings.push_back({area, height});
    level(world.derived, world.state.levellings.back());
    forgetShaping(world, area);
    stamp(world, area.grown(2));
    noteLocalChange(world, area);
}

} // namespace steading
