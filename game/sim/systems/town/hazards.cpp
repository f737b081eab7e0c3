#include "game/sim/systems/town/hazards.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/systems/buildings/fire.h"
#include "game/sim/systems/nature/plants.h"
#include "game/sim/systems/people/illness.h"
#include "game/world/edit/indexing.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

#include <limits>

namespace steading {
namespace {

constexpr int stormReach = 22;
constexpr int sicknessReach = 18;

bool canHarm(const World& world, Disaster disaster, const Building& building)
{
    const Farm farm = farmOf(world, building);
    switch (disaster) {
    case Disaster::Fire:
        return canCatchFire(*world.rules, building);
    case Disaster::Storm:
        return building.stage == Stage::Finished;
    case Disaster::Blight:
        return building.sickness == 0 && farm.phase == FarmPhase::Growing && farm.growth > 0;
    case Disaster::Murrain:
        return building.sickness == 0 && farm.animals > 0;
    case Disaster::Disease:
        return !tallyOf(world, world.state.buildings.idOf(building)).residents.empty();
    }
    return false;
}

/// Looks at every building, which a disaster is rare enough to afford.
BuildingId nearestVictim(const World& world, Disaster disaster, Cell near)
{
    std::pair best(std::numeric_limits<int>::max(), BuildingId{});
    for (const Building& building : world.state.buildings)
        if (canHarm(world, disaster, building))
            best = std::min(
                best, std::pair(building.footprint.covers(near) ? 0 : squaredDistance(near, building.area.centre()),
                                world.state.buildings.idOf(building)));
    return best.second;
}

/// Throws down trees and strips timber buildings; stone stands.
void storm(World& world, Cell eye)
{
    RandomStream& random = world.state.random.hazards;
    Weather& weather = world.state.weather;
    weather.wind = weather.spellWind = weather.rain = weather.spellRain = 100;
    for (const Cell cell : Area::around(eye, stormReach).within(mapArea(world))) {
        if (squaredDistance(cell, eye) > stormReach * stormReach)
            continue;
        const Occupants here = occupantsOf(world, cell);
        const Feature* feature = world.state.features.find(here.feature);
        if (feature && (*world.rules)[feature->kind].type == FeatureClass::Tree && random.chance(1, 4))
            uproot(world, here.feature);
        Building* building = world.state.buildings.find(here.building);
        if (!building || cell != building->footprint.middleCell() || building->stage != Stage::Finished)
            continue;
        if (Farm* farm = world.state.buildingParts.farm.find(world.state.buildings.idOf(*building)))
            addSaturating(farm->growth, -farm->growth / 3, fullGrowth);
        if (const int harm = random.between(5, 70) * (*world.rules)[building->kind].flammability / 100; harm >= 20) {
            addSaturating(building->damage, harm);
            reindex(world, here.building);
            announce(world, EventKind::Damaged, here.building).disaster = Disaster::Storm;
        }
    }
}

/// The lever of fire adds fires or takes some away, by luck of its own, so that it shifts no other disaster.
std::optional<Disaster> drawDisaster(World& world)
{
    RandomStreams& random = world.state.random;
    const std::int64_t seconds = world.rules->town.disasterYears * ticksPerYear / ticksPerSecond;
    const int fire = percentOf(world, Lever::Fire);
    const auto kinds = static_cast<int>(enumSize<Disaster>);
    if (!random.hazards.chance(kinds, seconds))
        return fire > 100 && random.levers.chance(fire - 100, 100 * seconds) ? std::optional(Disaster::Fire)
                                                                             : std::nullopt;
    const auto disaster = static_cast<Disaster>(random.hazards.below(kinds));
    if (disaster == Disaster::Fire && fire < 100 && !random.levers.chance(fire, 100))
        return std::nullopt;
    return disaster;
}

} // namespace

void rollForDisasters(World& world)
{
    State& state = world.state;
    if (yearOf(state.tick) <= world.rules->town.calmYears || state.buildings.empty())
        return;
    const std::optional<Disaster> disaster = drawDisaster(world);
    if (!disaster)
        return;
    const Building& near =
        state.buildings
            .rows[static_cast<std::size_t>(state.random.hazards.below(static_cast<int>(state.buildings.slotCount())))];
    if (state.town.disasters[indexOf(*disaster)])
        strike(world, *disaster, near.kind ? near.area.centre() : state.town.centre);
}

bool canStrike(const World& world, Disaster disaster, Cell near)
{
    return static_cast<bool>(nearestVictim(world, disaster, near));
}

void strike(World& world, Disaster disaster, Cell near)
{
    const BuildingId id = nearestVictim(world, disaster, near);
    if (!id)
        return;
    announce(world, EventKind::DisasterStruck, id).disaster = disaster;
    switch (disaster) {
    case Disaster::Fire:
        ignite(world, id);
        break;
    case Disaster::Storm:
        storm(world, world.state.buildings[id].area.centre());
        break;
    case Disaster::Blight:
    case Disaster::Murrain:
        world.state.buildings[id].sickness = 100;
        break;
    case Disaster::Disease:
        for (const CitizenId resident : tallyOf(world, id).residents)
            fallIll(world, resident, true);
        break;
    }
}

void runSickness(World& world, BuildingId id, int periods)
{
    RandomStream& random = world.state.random.hazards;
    Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    addSaturating(building.sickness, -periods);
    if (!rule.isFarm())
        return;
    Farm& farm = world.state.buildingParts.farm[id];
    const Disaster disaster = rule.worksOn == WorksOn::Livestock ? Disaster::Murrain : Disaster::Blight;
    if (disaster == Disaster::Murrain)
        addSaturating(farm.animals, -roundByChance(random, farm.animals * periods, 130), 0xFFFF);
    else
        addSaturating(farm.growth, -8 * periods, fullGrowth);
    stamp(world, building.area);
    if (!random.chance(periods, 45))
        return;
    // Only to the same crop or animal, so variety and distance are the defence.
    const BuildingId next =
        buildingsIn(world, BuildingRole::Farm).nearest(building.door, sicknessReach, [&](BuildingId at) {
            const Building& other = world.state.buildings[at];
            return at != id && canHarm(world, disaster, other) && farmOf(world, other).crop == farm.crop &&
                   farmOf(world, other).livestock == farm.livestock;
        });
    if (next) {
        // Weaker each time, so that two neighbours cannot keep it going between them.
        world.state.buildings[next].sickness = building.sickness;
        announce(world, EventKind::DisasterStruck, next).disaster = disaster;
    }
}

} // namespace steading
