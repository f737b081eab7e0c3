#include "game/worldgen/towns/settling.h"

#include "game/sim/systems/nature/wildlife.h"
#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/life.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/people.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// A couple of any age, with children of theirs or, if they are older, grown ones. If a mod has left the house no beds,
/// they start at its door and look for a home like anyone else.
void settleFamily(World& world, BuildingId home, int people, RandomStream& random)
{
    const Rules& rules = *world.rules;
    const bool hasBeds = rules[world.state.buildings[home].kind].beds > 0;
    const int older = random.between(0, 30);
    const std::vector<CitizenId> family =
        addFamilies(world, world.state.buildings[home].door, std::min(people, 2), std::max(people - 2, 0));
    for (std::size_t place = 0; place < family.size(); ++place) {
        if (hasBeds)
            moveTo(world, family[place], home);
        changeTies(world, family[place], [&](Citizen& citizen) {
            citizen.ageMonths = static_cast<std::uint16_t>(
                citizen.ageMonths + (place < 2 ? older : std::max(older - 8, 0)) * monthsPerYear);
            citizen.lifespan = static_cast<std::uint8_t>(std::max<int>(citizen.lifespan, ageOf(citizen) + 2));
            citizen.memories.diet.fill(4);
            citizen.memories.childbirth = static_cast<std::uint8_t>(random.below(rules.life.monthsBetweenBirths));
            if (ageOf(citizen) < rules.life.workAge)
                return;
            citizen.stage = LifeStage::Adult;
            citizen.profession = rules.labourer;
            for (const Use use : {Use::Tool, Use::Coat})
                if (!rules.goodsFor(use).empty())
                    (use == Use::Tool ? citizen.tool : citizen.coat) =
                        Worn{rules.goodsFor(use).front(), static_cast<Percent>(random.between(20, 100))};
        });
        // Not all on the first tick.
        wakeAt(world, family[place], Tick::of(random.between(1, 8 * ticksPerSecond)));
    }
    if (hasBeds && !world.state.buildings[home].owner)
        world.state.buildings[home].owner = family.front();
    reindex(world, home);
}

} // namespace

void stockFarm(World& world, BuildingId id, RandomStream& random, LivestockKind livestock)
{
    const Rules& rules = *world.rules;
    const Building& building = world.state.buildings[id];
    const BuildingRule& rule = rules[building.kind];
    if (!rule.isFarm())
        return;
    Farm& farm = world.state.buildingParts.farm[id];
    if (rule.worksOn == WorksOn::Livestock && rules.livestock.size() > 0) {
        farm.livestock = livestock
                             ? livestock
                             : LivestockKind::of(buildingsOf(world, building.kind).size() % rules.livestock.size());
        farm.animals = static_cast<std::uint16_t>(grazingLimit(world, building));
        farm.growth = static_cast<std::uint16_t>(random.below(fullGrowth));
    }
    int trees = 0;
    for (const CropRule& crop : rules.crops) {
        if (rule.orchard && crop.isTree() && random.chance(1, ++trees)) {
            farm.crop = rules.crops.kindOf(crop);
            farm.sown = static_cast<std::uint16_t>(building.footprint.cellCount());
            farm.treeMonths = 200;
        }
    }
}

void settleFamilies(World& world, std::span<const BuildingId> homes, int people, RandomStream& random)
{
    const auto bedsOf = [&](BuildingId home) {
        return std::max((*world.rules)[world.state.buildings[home].kind].beds, 1);
    };
    int beds = 0;
    for (const BuildingId home : homes)
        beds += bedsOf(home);
    for (const BuildingId home : homes) {
        const int share = (people * bedsOf(home) + beds - 1) / beds;
        beds -= bedsOf(home);
        people -= share;
        if (share > 0)
            settleFamily(world, home, share, random);
    }
}

void layFires(World& world, std::span<const BuildingId> buildings)
{
    const Rules& rules = *world.rules;
    if (rules.goodsFor(Use::Fuel).empty())
        return;
    const GoodKind fuel = rules.goodsFor(Use::Fuel).front();
    for (const BuildingId id : buildings) {
        if (rules[world.state.buildings[id].kind].fuelUse > 0) {
            accountOf(world, fuel).brought += rules.town.fuelPerHome;
            changeStock(world, id, fuel, rules.town.fuelPerHome);
        }
    }
}

void driveOffHerds(World& world)
{
    for (Herd& herd : world.state.herds)
        herd.animals = isCrowdedOut(world, herd) ? 0 : herd.animals;
}

} // namespace steading
