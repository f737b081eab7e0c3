#include "game/sim/matching/requests.h"

#include "game/sim/matching/local_stock.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/region/trade_stock.h"
#include "game/world/stores.h"
#include "game/world/town/great_works.h"

namespace steading {
namespace {

constexpr int usualBatches = 3;
constexpr int vitalBatches = 6;

Board boardFor(Demand demand)
{
    return demand == Demand::LifeWork      ? Board::ForLifeWork
           : demand == Demand::UrgentSites ? Board::ForUrgentSites
           : demand == Demand::Sites       ? Board::ForSites
           : demand == Demand::Stores      ? Board::ForStores
           : demand == Demand::GreatWorks  ? Board::ForGreatWorks
                                           : Board::ForSupplies;
}

bool isClosed(const World& world, Demand demand)
{
    return demand == Demand::LifeWork && !world.state.town.foodLow && !world.state.town.fuelLow;
}

bool isVital(const World& world, BuildingId workshop, const RecipeRule& recipe, GoodKind lacking)
{
    const Rules& rules = *world.rules;
    const GoodKind product = recipe.outputs.front().good;
    const auto isReady = [&](const Goods& input) {
        return input.good == lacking || available(world, workshop, input.good) >= input.amount;
    };
    // What can be eaten as it is does more good in the stores.
    return isShortOf(world, product) && rules[lacking].use != Use::Food && !tallyOf(world, workshop).staff.empty() &&
           !targetMetAround(world, world.state.buildings[workshop].door, product) &&
           std::ranges::all_of(recipe.inputs, isReady);
}

Request lifeWorkRequest(const World& world, BuildingId id, GoodKind good)
{
    const Rules& rules = *world.rules;
    const Building& workshop = world.state.buildings[id];
    for (const RecipeKind kind : rules[workshop.kind].recipes) {
        const int amount = amountOf(rules[kind].inputs, good);
        if (amount > 0 && (!workshop.recipe || workshop.recipe == kind) && isVital(world, id, rules[kind], good))
            return inputRequest(world, id, rules[kind], {good, amount});
    }
    return {id, workshop.door, {good, 0}};
}

/// It takes what the stores can spare, and their reserve only if that is enough to complete the course.
Request greatWorkRequest(const World& world, BuildingId id, GoodKind good)
{
    const Building& site = world.state.buildings[id];
    const int lacking = shortfall(world, id, {good, materialOf(world, site, good)});
    const int free = world.derived.stored[good] - tallyOf(world, id).expected[good];
    const int amount = free >= lacking ? lacking : free - reserveFromGreatWorks(world, good);
    return {id, site.door, {good, amount}, Importance::Stocking, site.ordinal};
}

/// Half as much again as its least, so that nobody is sent for each one that is taken.
Request storeRequest(const World& world, BuildingId id, GoodKind good)
{
    const int lacking = belowLeast(world, id, good);
    const int amount =
        lacking > 0 ? std::min(lacking + limitOf(world, id, good).least / 2, roomFor(world, id, good)) : 0;
    return {id, world.state.buildings[id].door, {good, amount}, Importance::Stocking};
}

bool outranks(const Request& first, const Request& second)
{
    return first.importance != second.importance ? first.importance > second.importance
                                                 : first.ordinal && second.ordinal && first.ordinal < second.ordinal;
}

bool mayOutrank(Demand demand, const Request& request)
{
    const Importance importance = importanceOf(demand);
    return importance > request.importance || (importance == request.importance && request.ordinal);
}

} // namespace

const std::vector<GoodKind>& goodsInDemand(const World& world, Demand demand)
{
    static const std::vector<GoodKind> none;
    if (demand == Demand::ColdHomes)
        return buildingsIn(world, BuildingRole::ColdHome).empty() ? none : world.rules->goodsFor(Use::Fuel);
    return isClosed(world, demand) ? none : boardOf(world, boardFor(demand)).posted();
}

const PlaceIndex<Building>* requestersOf(const World& world, Demand demand, GoodKind good)
{
    const bool ofHomes = demand == Demand::ColdHomes;
    if (ofHomes ? (*world.rules)[good].use != Use::Fuel : isClosed(world, demand))
        return nullptr;
    const PlaceIndex<Building>& index =
        ofHomes ? buildingsIn(world, BuildingRole::ColdHome) : boardOf(world, boardFor(demand))[good];
    return index.empty() ? nullptr : &index;
}

Request requestOf(const World& world, Demand demand, BuildingId id, GoodKind good)
{
    if (demand == Demand::ColdHomes)
        return fuelRequest(world, id, good);
    if (demand == Demand::LifeWork)
        return lifeWorkRequest(world, id, good);
    if (demand == Demand::GreatWorks)
        return greatWorkRequest(world, id, good);
    if (demand == Demand::Stores)
        return storeRequest(world, id, good);
    const Building& building = world.state.buildings[id];
    const bool isSite = demand != Demand::Supplies;
    const int wanted = isSite ? materialOf(world, building, good) : supplyOf(world, id, good);
    const Goods lacking{good, shortfall(world, id, {good, wanted})};
    return isSite ? Request{id, building.door, lacking, importanceOf(building.priority), building.ordinal}
                  : Request{id, building.door, lacking, Importance::Stocking};
}

Request fuelRequest(const World& world, BuildingId home, GoodKind fuel)
{
    const Rules& rules = *world.rules;
    const Building& building = world.state.buildings[home];
    const int usual = rules.town.fuelPerHome * std::max(rules[building.kind].fuelUse, 100) / 100;
    // In a shortage each home takes a little at a time, so that what there is goes round.
    const int wanted = world.state.town.fuelLow ? std::max(usual / 3, 2) : usual;
    const int held = tallyOf(world, home).fuel;
    const bool isLow = rules[building.kind].fuelUse > 0 && held * 2 <= wanted;
    return {home, building.door, {fuel, isLow ? wanted - held : 0}, held == 0 ? Importance::Vital : Importance::Usual};
}

Request inputRequest(const World& world, BuildingId workshop, const RecipeRule& recipe, Goods input)
{
    const bool vital = isVital(world, workshop, recipe, input.good);
    // A hundred homes that each kept some by would leave none for the workshops.
    const bool atHome = (*world.rules)[world.state.buildings[workshop].kind].recipes.empty();
    const int batches = atHome ? 1 : vital ? vitalBatches : usualBatches;
    const int lacking = shortfall(world, workshop, {input.good, input.amount * batches});
    return {workshop,
            world.state.buildings[workshop].door,
            {input.good, lacking},
            vital ? Importance::Vital : Importance::Usual};
}

int spareIn(const World& world, BuildingId store, GoodKind good)
{
    const int free = available(world, store, good);
    const Building& building = world.state.buildings[store];
    return free > 0 && handlesTrade((*world.rules)[building.kind]) ? free - keptForTrade(world, building, good) : free;
}

Ration rationAt(const World& world, Cell place, int atHand, const Request& request)
{
    const GoodKind good = request.goods.good;
    const int inTown = world.derived.stored[good] + atHand;
    Ration ration{request.goods.amount};
    int ahead = 0;
    for (const Demand demand : everyDemand) {
        const PlaceIndex<Building>* requesters =
            ahead < inTown && mayOutrank(demand, request) ? requestersOf(world, demand, good) : nullptr;
        if (!requesters)
            continue;
        untilEnough(world, *requesters, place, [&](BuildingId id) {
            const Request other = requestOf(world, demand, id, good);
            if (other.goods.amount <= 0 || id == request.building || !outranks(other, request))
                return false;
            ahead += other.goods.amount;
            if (!ration.before || outranks(other, *ration.before))
                ration.before = other;
            // Of sites, all must be seen to know the earliest.
            return ahead >= inTown && !other.ordinal;
        });
    }
    if (ahead > 0) {
        const int stored = ahead < inTown ? storedAround(world, place, good, ahead + ration.amount - atHand) : 0;
        ration.amount = std::clamp(stored + atHand - ahead, 0, ration.amount);
    }
    return ration;
}

} // namespace steading
