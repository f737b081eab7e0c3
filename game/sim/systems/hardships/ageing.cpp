#include "game/sim/systems/hardships/ageing.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/places.h"
#include "game/world/hardships/wear.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// Wear is added so many times a year, so that few rows change between two keyframes.
constexpr int seasons = 4;

/// A heap on every other cell, which must be cleared before anything is built there.
void leaveRuin(World& world, BuildingId id, FeatureKind ruin)
{
    const Building gone = world.state.buildings[id];
    raze(world, id);
    ++world.state.town.hardships.buildingsLost;
    if (!ruin || !(*world.rules)[gone.kind].solid)
        return;
    for (const Cell cell : gone.footprint.cells())
        if ((cell.x + cell.y) % 2 == 0 && occupantsOf(world, cell) == Occupants{} && passable(world, cell))
            addFeature(world, {.cell = cell, .growth = fullGrowth, .kind = ruin});
}

} // namespace

bool age(World& world, BuildingId id, const Elapsed& elapsed)
{
    const int periods = elapsed.periods(ticksPerYear / seasons);
    const int life = (*world.rules)[world.state.buildings[id].kind].lifeYears;
    const int pace = periods > 0 && life > 0 ? wearPace(world) : 0;
    Upkeep* upkeep = pace > 0 ? world.state.buildingParts.upkeep.find(id) : nullptr;
    if (!upkeep)
        return false;
    const int before = upkeep->wear;
    addSaturating(upkeep->wear,
                  roundByChance(world.state.random.hardships, std::int64_t{pace} * periods, life * seasons));
    const UpkeepTuning& tuning = world.rules->upkeep;
    const auto hasReached = [&](int wear) { return before < wear && upkeep->wear >= wear; };
    if (hasReached(tuning.mendAt) || hasReached(tuning.wornAt))
        reindex(world, id);
    if (hasReached(tuning.wornAt)) {
        const Goods material = nextMaterialOf(world, id);
        Event& event = announce(world, EventKind::Dilapidated, id);
        event.good = material.good;
        event.amount = material.amount;
    }
    return upkeep->wear >= 100;
}

void mend(World& world, BuildingId id)
{
    if (Upkeep* upkeep = world.state.buildingParts.upkeep.find(id)) {
        addSaturating(upkeep->wear, -world.rules->upkeep.perVisit);
        ++upkeep->visits;
        reindex(world, id);
    }
}

void renew(World& world, BuildingId id)
{
    if (Upkeep* upkeep = world.state.buildingParts.upkeep.find(id)) {
        *upkeep = {};
        reindex(world, id);
    }
}

void collapse(World& world, BuildingId id)
{
    announce(world, EventKind::Collapsed, id).good = nextMaterialOf(world, id).good;
    vacate(world, id);
    spillStock(world, id);
    leaveRuin(world, id, world.rules->upkeep.rubble);
}

void wreck(World& world, BuildingId id)
{
    const UpkeepTuning& upkeep = world.rules->upkeep;
    leaveRuin(world, id, world.state.buildings[id].fire > 0 ? upkeep.ashes : upkeep.rubble);
}

} // namespace steading
