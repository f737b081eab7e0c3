#include "game/sim/behaviours/options/housekeep.h"

#include "game/sim/matching/sources.h"
#include "game/sim/systems/homes/households.h"
#include "game/world/citizen_queries.h"

namespace steading {
namespace {

bool seekFuel(const Seeker& seeker, const Building& home)
{
    for (const GoodKind fuel : seeker.rules.goodsFor(Use::Fuel)) {
        const Request request = fuelRequest(seeker.world, seeker.citizen.home, fuel);
        if (request.goods.amount <= 0 || !seeker.canWalkTo(home.door))
            return false;
        if (fetchFor(seeker, request) == Reason::None)
            return true;
    }
    return false;
}

bool seekGroceries(Seeker& seeker, const Building& home)
{
    const World& world = seeker.world;
    const BuildingTally& tally = tallyOf(world, seeker.citizen.home);
    const int wanted = seeker.rules.town.larderPerHead * static_cast<int>(tally.residents.size());
    if (world.state.town.foodLow || tally.food * 3 > wanted * 2 || !seeker.canWalkTo(home.door))
        return false;
    std::array<int, enumSize<FoodGroup>> ofGroup{};
    int held = 0;
    for (const Stock* stock : {&stockOf(world, home), &tally.expected}) {
        for (const auto& [good, amount] : *stock) {
            if (seeker.rules[good].use == Use::Food) {
                ofGroup[indexOf(seeker.rules[good].group)] += amount;
                held += amount;
            }
        }
    }
    if (held * 3 > wanted * 2)
        return false;
    const int armload = wanted / 3 + 1;
    const BuildingId store = seeker.nearest(
        BuildingRole::Larder, home.door, seeker.limits(seeker.reach), [&](BuildingId id, const Building&) {
            return tallyOf(world, id).food >= armload && hasRole(world, id, BuildingRole::Store);
        });
    if (!store)
        return false;
    GoodKind best;
    const auto rank = [&](GoodKind food) {
        const GoodRule& rule = seeker.rules[food];
        return std::tuple(spareIn(world, store, food) * 2 < armload, ofGroup[indexOf(rule.group)], -rule.spoilage);
    };
    for (const auto& [good, amount] : stockOf(world, store))
        if (seeker.rules[good].use == Use::Food && spareIn(world, store, good) > 0 &&
            (!best || rank(good) < rank(best)))
            best = good;
    return best && haul(seeker, store, seeker.citizen.home, {best, armload});
}

bool fetchHome(Seeker& seeker, const Building& home, Goods goods)
{
    return goods.amount > 0 && seeker.world.derived.stored[goods.good] > 0 && seeker.canWalkTo(home.door) &&
           fetchFor(seeker, {seeker.citizen.home, home.door, goods}) == Reason::None;
}

/// Each want is tried once a month, so that what cannot be had costs no more searches.
bool seekWantedGoods(Seeker& seeker, const Building& home, Household& household)
{
    for (const WantRule& want : seeker.rules.wants) {
        const WantKind kind = seeker.rules.wants.kindOf(want);
        if (!household.toFetch.has(kind))
            continue;
        household.toFetch.set(kind, false);
        const int lacking = keptAtHome(want) - heldAtHome(seeker.world, seeker.citizen.home, want);
        if (std::ranges::any_of(want.goods, [&](GoodKind good) { return fetchHome(seeker, home, {good, lacking}); }))
            return true;
    }
    return false;
}

bool seekMaterials(Seeker& seeker, const Building& home)
{
    const BuildingKind planned = seeker.rules[home.kind].risesTo;
    return planned && std::ranges::any_of(seeker.rules[planned].cost, [&](Goods material) {
               return fetchHome(seeker, home, {material.good, shortfall(seeker.world, seeker.citizen.home, material)});
           });
}

bool seekForStanding(Seeker& seeker, const Building& home)
{
    Household* household = seeker.world.state.buildingParts.household.find(seeker.citizen.home);
    return household && ((!household->toFetch.empty() && seekWantedGoods(seeker, home, *household)) ||
                         (household->rebuilding == Rebuilding::Gathering && seekMaterials(seeker, home)));
}

} // namespace

bool seekHousekeeping(Seeker& seeker)
{
    const Building* home = seeker.world.state.buildings.find(seeker.citizen.home);
    if (!home || !ofWorkingAge(seeker.citizen))
        return false;
    return seekFuel(seeker, *home) || seekGroceries(seeker, *home) || seekForStanding(seeker, *home);
}

void registerHousekeep(Registry& registry)
{
    registry.searches.add("housekeep", seekHousekeeping);
}

} // namespace steading
