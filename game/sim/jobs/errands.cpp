#include "game/sim/jobs/choose.h"
#include "game/world/citizen_queries.h"

namespace steading {
namespace {

constexpr int furthestComfort = 70;

/// Goes for one of the best good with a use that any store has.
bool fetchOne(Seeker& seeker, Use use, Task task)
{
    GoodKind best;
    BuildingId store;
    for (const GoodKind good : seeker.rules.goodsFor(use)) {
        if (best && seeker.rules[good].quality <= seeker.rules[best].quality)
            continue;
        if (const BuildingId found = seeker.findGoods(good, seeker.citizen.cell)) {
            best = good;
            store = found;
        }
    }
    if (!store)
        return false;
    seeker.begin(task).source = store;
    seeker.claimGoods(store, {best, 1});
    return true;
}

int atHome(const Seeker& seeker, GoodKind good)
{
    const BuildingId home = seeker.citizen.home;
    return seeker.world.state.buildings[home].stock[good] + tallyOf(seeker.world, home).expected[good];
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
    for (const GoodKind food : seeker.rules.goodsFor(Use::Food)) {
        ofGroup[indexOf(seeker.rules[food].group)] += atHome(seeker, food);
        held += atHome(seeker, food);
    }
    if (held * 3 > wanted * 2)
        return false;
    const int armload = wanted / 3 + 1;
    const BuildingId store = seeker.nearest(Role::Store, home.door, seeker.reach, [&](BuildingId id, const Building&) {
        return tallyOf(world, id).food >= armload;
    });
    if (!store)
        return false;
    GoodKind best;
    const auto rank = [&](GoodKind food) {
        const GoodRule& rule = seeker.rules[food];
        return std::tuple(seeker.spare(store, food) * 2 < armload, ofGroup[indexOf(rule.group)], -rule.spoilage);
    };
    for (const GoodKind food : seeker.rules.goodsFor(Use::Food))
        if (seeker.spare(store, food) > 0 && (!best || rank(food) < rank(best)))
            best = food;
    return best && seeker.haul(store, seeker.citizen.home, {best, armload});
}

bool seekDrink(Seeker& seeker)
{
    for (const GoodKind drink : seeker.rules.goodsFor(Use::Drink)) {
        const auto pours = [&](BuildingId id) { return available(seeker.world, id, drink) > 0; };
        if (const BuildingId tavern = seeker.findService(Service::Drink, furthestComfort, pours)) {
            seeker.begin(Task::Drink).source = tavern;
            seeker.claimGoods(tavern, {drink, 1});
            return true;
        }
    }
    return false;
}

bool seekWorship(Seeker& seeker)
{
    const BuildingId chapel = seeker.findService(Service::Worship, furthestComfort, [](BuildingId) { return true; });
    if (chapel)
        seeker.begin(Task::Worship).site = chapel;
    return static_cast<bool>(chapel);
}

} // namespace

bool seekEquipment(Seeker& seeker)
{
    const Citizen& citizen = seeker.citizen;
    if (!ofWorkingAge(citizen) && citizen.stage != LifeStage::Pupil)
        return false;
    return (!citizen.tool.good && ofWorkingAge(citizen) && fetchOne(seeker, Use::Tool, Task::Equip)) ||
           (!citizen.coat.good && fetchOne(seeker, Use::Coat, Task::Equip));
}

bool seekHousekeeping(Seeker& seeker)
{
    const Building* home = seeker.world.state.buildings.find(seeker.citizen.home);
    if (!home || !ofWorkingAge(seeker.citizen) || !seeker.canWalkTo(home->door))
        return false;
    return seekFuel(seeker, *home) || seekGroceries(seeker, *home);
}

bool seekComfort(Seeker& seeker)
{
    constexpr int poorly = 75;
    const Citizen& citizen = seeker.citizen;
    const bool ailing = citizen.health < poorly || citizen.illness > 0;
    if (citizen.memories.remedy == 0 && ailing && fetchOne(seeker, Use::Remedy, Task::TakeRemedy))
        return true;
    // Not at every turn, so that a town with neither chapel nor tavern does not keep looking for them.
    if (citizen.illness > 0 || !seeker.world.state.random.jobs.chance(1, 4))
        return false;
    return (citizen.memories.worship == 0 && seekWorship(seeker)) ||
           (citizen.memories.drink == 0 && ageOf(citizen) >= seeker.rules.life.pairingAge && seekDrink(seeker));
}

} // namespace steading
