// The river over its banks: it batters buildings and bridges, ruins what they hold, and drowns crops, animals and
// people.
#include "game/world/hardships/flood.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/systems/buildings/roads/bridge_damage.h"
#include "game/sim/systems/buildings/upkeep.h"
#include "game/sim/systems/people/illness.h"
#include "game/sim/systems/people/life.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"

#include <set>

namespace steading {
namespace {

/// What stands by the water is built for it, and takes a third of the harm.
int depthIn(const World& world, BuildingId id, int crest, int force)
{
    const Building& building = world.state.buildings[id];
    const int depth = floodDepthAt(world, building.area.centre(), crest, force);
    return (*world.rules)[building.kind].standsByWater() ? depth / 3 : depth;
}

void batter(World& world, BuildingId id, int depth)
{
    constexpr int worthTelling = 10;
    Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    const int harm = depth * (40 + std::min(rule.flammability, 100)) / 100;
    if (!rule.isRoofed() || rule.tiers > 1 || rule.hasStages() || harm < worthTelling)
        return;
    addSaturating(building.damage, harm);
    reindex(world, id);
    if (building.damage < 100) {
        Event& event = announce(world, EventKind::Damaged, id);
        event.disaster = Disaster::Storm;
        event.hardship = world.state.town.hardships.present.kind;
    }
}

void drownFarm(World& world, BuildingId id, int depth)
{
    Farm* farm = world.state.buildingParts.farm.find(id);
    if (!farm)
        return;
    addSaturating(farm->growth, -farm->growth * std::min(3 * depth, 100) / 100, fullGrowth);
    addSaturating(farm->animals, -roundByChance(world.state.random.hardships, farm->animals * depth, 200), 0xFFFF);
    stamp(world, world.state.buildings[id].area);
}

/// Only those who are in the water themselves can drown. The others come home to a damp house.
void endangerResidents(World& world, BuildingId home, int depth)
{
    RandomStream& random = world.state.random.hardships;
    const Flood flood = presentFlood(world);
    for (const CitizenId id : std::vector(tallyOf(world, home).residents)) {
        Citizen& citizen = world.state.citizens[id];
        const int around = std::min(depth, flood.depthAt(world, presentCell(world, citizen)));
        if (random.chance(around, 250)) {
            citizen.troubled = world.state.tick;
            die(world, id, DeathCause::Drowning);
        } else if (random.chance(depth, 100)) {
            fallIll(world, id, false);
        }
    }
}

void flood(World& world, BuildingId id, int crest, int force)
{
    const int depth = depthIn(world, id, crest, force);
    if (depth == 0)
        return;
    loseStock(world, id,
              [&](const GoodRule& good) { return good.spoilage > 0 ? std::min(2 * depth, 100) : depth / 2; });
    drownFarm(world, id, depth);
    endangerResidents(world, id, depth);
    batter(world, id, depth);
}

void breakBridges(World& world, int /*crest*/, int /*force*/)
{
    constexpr int furthestFromMiddle = 12;
    const Flood present = presentFlood(world);
    std::set<Cell> bridges;
    for (const Cell middle : world.rules->ground.river)
        for (const Cell cell : Area::around(middle, furthestFromMiddle))
            if (canBreakBridge(world, cell))
                bridges.insert(cell);
    for (const Cell cell : bridges)
        if (world.state.random.hardships.chance(present.depthAt(world, cell), 200))
            breakBridge(world, cell);
}

bool liesLow(const World& world, BuildingId id, int crest, int force)
{
    constexpr int harmless = 5;
    return depthIn(world, id, crest, force) > harmless;
}

} // namespace

void registerFlood(Registry& registry)
{
    registry.blows.add(
        "flood", {.strikeTown = breakBridges, .strikeBuilding = flood, .threatens = liesLow, .raisesRiver = true});
}

} // namespace steading
