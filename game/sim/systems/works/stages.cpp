#include "game/sim/systems/works/stages.h"

#include "game/sim/events.h"
#include "game/sim/systems/nature/plants.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"
#include "game/world/town/great_works.h"

namespace steading {
namespace {

bool beginStageIfReady(World& world, BuildingId id)
{
    const StageRule* stage = presentStageOf(*world.rules, world.state.buildings[id]);
    if (stage && !allHold(world, stage->needs))
        return false;
    if (stage)
        world.state.buildingParts.masonry[id] = {.began = world.state.tick};
    setStage(world, id, Stage::Supplying);
    return true;
}

void layDeck(World& world, const Footprint& footprint, const std::vector<RoadKind>& roads)
{
    const Rules& rules = *world.rules;
    for (const Cell cell : footprint.cells()) {
        const Terrain terrain = rules.ground.cells[cell].terrain;
        const auto road = std::ranges::find(roads, isWater(terrain), [&](RoadKind kind) { return rules[kind].bridge; });
        if (road == roads.end() || terrain == Terrain::Cliff)
            continue;
        if (const FeatureId feature = occupantsOf(world, cell).feature)
            uproot(world, feature);
        setRoad(world, cell, *road);
    }
}

} // namespace

void beginStageOrAnnounceWait(World& world, BuildingId id)
{
    const Building& site = world.state.buildings[id];
    if (site.stage == Stage::Waiting && !beginStageIfReady(world, id))
        announce(world, EventKind::WorkWaits, id).amount = site.tier + 1;
}

void reviewGreatWorks(World& world)
{
    if (world.state.tick.value % ticksPerMonth != 0)
        return;
    forEachGreatWork(world, [&](const Building& work) {
        if (work.stage == Stage::Waiting && !work.condemned)
            beginStageIfReady(world, world.state.buildings.idOf(work));
    });
}

bool beginNextCourse(World& world, BuildingId id)
{
    const Building& site = world.state.buildings[id];
    const StageRule* stage = presentStageOf(*world.rules, site);
    const std::size_t next = presentCourseOf(world, site) + 1;
    if (!stage || next >= stage->courses.size())
        return false;
    world.state.buildingParts.masonry[id].courses = static_cast<std::uint32_t>(next);
    setStage(world, id, Stage::Supplying);
    return true;
}

void completeTier(World& world, BuildingId id)
{
    Building& building = world.state.buildings[id];
    if (const StageRule* stage = presentStageOf(*world.rules, building)) {
        world.state.buildingParts.masonry[id] = {};
        addRenown(world, stage->renown);
        layDeck(world, building.footprint, stage->roads);
    }
    ++building.tier;
}

Reason delayOfGreatWork(const World& world, const Building& site)
{
    if (site.condemned)
        return Reason::None;
    if (site.stage == Stage::Waiting)
        return Reason::NotReady;
    const bool isLaid = site.stage == Stage::Raising && site.workDone >= workToRaise(*world.rules, site);
    return isLaid ? Reason::Setting : Reason::None;
}

} // namespace steading
