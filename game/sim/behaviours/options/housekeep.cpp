#include "game/sim/behaviours/options/housekeep.h"

#include "game/world/citizen_queries.h"

namespace steading {
namespace {

int atHome(const Seeker& seeker, GoodKind good)
{
    const BuildingId home = seeker.citizen.home;
    return stockOf(seeker.world, home)[good] + tallyOf(seeker.world, home).expected[good];
}

bool seekFuel(Seeker& seeker, const Building& home)
{
    const State& state = seeker.world.state;
    const int usual = seeker.rules.town.fuelPerHome * std::max(seeker.rules[home.kind].fuelUse, 100) / 100;
    // In a shortage each home takes a little at a time, so that what there is goes round.
    const int wanted = state.town.fuelLow ? std::max(usual / 3, 2) : usual;
    int held = 0;
    for (const GoodKind fuel : seeker.rules.goodsFor(Use::Fuel))
        held += atHome(seeker, fuel);
    if (seeker.rules[home.kind].fuelUse == 0 || held * 2 > wanted)
        return false;
    for (const GoodKind fuel : seeker.rules.goodsFor(Use::Fuel))
        if (seeker.fetchFor(seeker.citizen.home, {fuel, wanted - held}))
            return true;
    return false;
}

bool seekGroceries(Seeker& seeker, const Building& home)
{
    const World& world = seeker.world;
    const BuildingTally& tally = tallyOf(world, seeker.citizen.home);
    const int wanted = seeker.rules.town.larderPerHead * static_cast<int>(tally.residents.size());
    if (world.state.town.foodLow || tally.food * 3 > wanted * 2)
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
    const BuildingId store =
        seeker.nearest(BuildingRole::Store, home.door, seeker.reach,
                       [&](BuildingId id, const Building&) { return tallyOf(world, id).food >= armload; });
    if (!store)
        return false;
    GoodKind best;
    const auto rank = [&](GoodKind food) {
        const GoodRule& rule = seeker.rules[food];
        return std::tuple(seeker.spare(store, food) * 2 < armload, ofGroup[indexOf(rule.group)], -rule.spoilage);
    };
    for (const auto& [good, amount] : stockOf(world, store))
        if (seeker.rules[good].use == Use::Food && seeker.spare(store, good) > 0 && (!best || rank(good) < rank(best)))
            best = good;
    return best && seeker.haul(store, seeker.citizen.home, {best, armload});
}

} // namespace

bool seekHousekeeping(Seeker& seeker)
{
    const Building* home = seeker.world.state.buildings.find(seeker.citizen.home);
    if (!home || !ofWorkingAge(seeker.citizen) || !seeker.canWalkTo(home->door))
        return false;
    return seekFuel(seeker, *home) || seekGroceries(seeker, *home);
}

void registerHousekeep(Registry& registry)
{
    registry.searches.add("housekeep", seekHousekeeping);
}

} // namespace steading
