#include "game/steward/advice/logistics_advice.h"

#include "game/sim/jobs/job.h"
#include "game/steward/land/plots.h"
#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/stores.h"
#include "game/world/town/progress.h"

#include <algorithm>

namespace steading::advice {
namespace {

// In cells.
constexpr int neighbourhood = 24;
constexpr int longFetch = 45;

/// What the neighbours of a store use, and how many of it would last them a while.
std::vector<Goods> usedByWorkshopsRound(const World& world, const Building& store)
{
    constexpr int batchesKept = 8;
    const Rules& rules = *world.rules;
    std::vector<Goods> used;
    buildingsIn(world, BuildingRole::Workshop).forEachIn(Area::around(store.door, neighbourhood), [&](BuildingId id) {
        const Building& workshop = world.state.buildings[id];
        for (const RecipeKind recipe : rules[workshop.kind].recipes) {
            if (tallyOf(world, id).staff.empty() || targetMet(world, rules[recipe].outputs.front().good) ||
                (workshop.recipe && workshop.recipe != recipe))
                continue;
            for (const Goods& input : rules[recipe].inputs)
                if (nearestStoreFor(world, workshop.door, input.good, neighbourhood) ==
                    world.state.buildings.idOf(store))
                    used.push_back({input.good, input.amount * batchesKept});
        }
    });
    return used;
}

/// Of the food and of the fuel that the town has most of, unless a store near them has some other.
std::vector<Goods> usedByHomesRound(const World& world, const Building& store)
{
    const Rules& rules = *world.rules;
    int homes = 0;
    int people = 0;
    buildingsIn(world, BuildingRole::Home).forEachIn(Area::around(store.door, neighbourhood), [&](BuildingId id) {
        homes += tallyOf(world, id).residents.empty() ? 0 : 1;
        people += static_cast<int>(tallyOf(world, id).residents.size());
    });
    std::vector<Goods> used;
    for (const auto& [use, amount] : {std::pair(Use::Food, people * rules.town.larderPerHead),
                                      std::pair(Use::Fuel, homes * rules.town.fuelPerHome)}) {
        const std::vector<GoodKind>& goods = rules.goodsFor(use);
        const auto isNear = [&](GoodKind good) {
            return limitOf(world, world.state.buildings.idOf(store), good).least > 0 ||
                   boardOf(world, Board::InStores)[good].nearest(store.door, longFetch, everyOne) ||
                   boardOf(world, Board::AtMarkets)[good].nearest(store.door, longFetch, everyOne);
        };
        if (homes > 1 && !goods.empty() && std::ranges::none_of(goods, isNear))
            used.push_back(
                {std::ranges::max(goods, {}, [&](GoodKind good) { return world.derived.stored[good]; }), amount});
    }
    return used;
}

/// In cells, to the nearest other store that has some beyond its least. Zero if none has.
int distanceToSpare(const World& world, const Building& store, GoodKind good)
{
    const auto hasSpare = [&](BuildingId id) { return available(world, id, good) > limitOf(world, id, good).least; };
    const BuildingId id = boardOf(world, Board::InStores)[good].nearest(store.door, acrossTheMap(world), hasSpare);
    return id ? walkingDistance(store.door, world.state.buildings[id].door) / 10 : 0;
}

std::optional<Suggestion> onLeastAmounts(const World& world, const Building& store)
{
    const Rules& rules = *world.rules;
    const BuildingId id = world.state.buildings.idOf(store);
    std::vector<Goods> used = usedByHomesRound(world, store);
    std::ranges::copy(usedByWorkshopsRound(world, store), std::back_inserter(used));
    for (const auto& [good, amount] : used) {
        // It leaves most of the store, and most of the good, to others. A limit that the player has set stays.
        const int least = std::min({std::max(amount, armful(rules, good)),
                                    capacityOf(rules, store) / rules[good].weight / 6, world.derived.stored[good] / 3});
        if (least < armful(rules, good) || !canKeep(rules, rules[store.kind], good) || limitOf(world, id, good).isSet())
            continue;
        if (const int distance = distanceToSpare(world, store, good); distance >= longFetch)
            return Suggestion{Motive::FarStore, distance, {orders::SetStoreLimit{routeEndOf(store), good, least}}};
    }
    return std::nullopt;
}

/// That with the largest cart, of those that the town may build and can easily pay for.
BuildingKind bestYard(const World& world)
{
    const Rules& rules = *world.rules;
    const auto isPlentiful = [&](const Goods& cost) { return world.derived.stored[cost.good] >= 2 * cost.amount; };
    std::pair best(0, BuildingKind{});
    for (const BuildingRule& rule : rules.buildings)
        if (const TaskKind task = cartTaskOf(rules, rule);
            task && isOpen(world, rules.buildings.kindOf(rule)) && std::ranges::all_of(rule.cost, isPlentiful))
            best = std::max(best, std::pair(rules[task].cart.load, rules.buildings.kindOf(rule)));
    return best.second;
}

/// Even one that is not built or not staffed yet.
bool hasYardNear(const World& world, Cell place)
{
    const Rules& rules = *world.rules;
    return std::ranges::any_of(rules.buildings, [&](const BuildingRule& rule) {
        const TaskKind task = cartTaskOf(rules, rule);
        return task && std::ranges::any_of(buildingsOf(world, rules.buildings.kindOf(rule)), [&](BuildingId id) {
                   return walkingDistance(world.state.buildings[id].door, place) <= rules[task].cart.range * 10 / 2;
               });
    });
}

std::optional<Suggestion> onCarters(const World& world, const Building& store)
{
    const BuildingId id = world.state.buildings.idOf(store);
    int distance = 0;
    for (const StoreLimit& limit : world.state.buildingParts.store.valueOf(id).limits)
        if (belowLeast(world, id, limit.good) > 0)
            distance = std::max(distance, distanceToSpare(world, store, limit.good));
    const BuildingKind kind =
        distance >= longFetch && !hasYardNear(world, store.door) ? bestYard(world) : BuildingKind{};
    if (!kind || (distance <= world.rules->body.longestWalk && !hasHandsToSpare(world)))
        return std::nullopt;
    const std::optional<orders::Build> plot = findPlot(world, kind, store.door, longFetch);
    return plot ? std::optional(Suggestion{Motive::Carting, distance, {*plot}}) : std::nullopt;
}

/// A good that this store refuses, as all others do, while its makers stand idle for that.
std::optional<Suggestion> onRefusedGoods(const World& world, const Building& store)
{
    const Rules& rules = *world.rules;
    const StoreSettings settings = world.state.buildingParts.store.valueOf(world.state.buildings.idOf(store));
    const auto stopsMakers = [&](GoodKind good) {
        for (const Building& maker : world.state.buildings)
            if (maker.stall == Reason::Refused && maker.stallGood == good)
                return true;
        return false;
    };
    for (const StoreLimit& limit : settings.limits)
        if (limit.most == 0 && !settings.emptying && canKeep(rules, rules[store.kind], limit.good) &&
            isRefusedEverywhere(world, limit.good) && stopsMakers(limit.good))
            return Suggestion{Motive::Refused, 0, {orders::SetStoreLimit{routeEndOf(store), limit.good}}};
    return std::nullopt;
}

} // namespace

BuildingId nearestStoreFor(const World& world, Cell place, GoodKind good, int reach)
{
    return buildingsIn(world, BuildingRole::Store).nearest(place, reach, [&](BuildingId id) {
        const Building& store = world.state.buildings[id];
        const BuildingRule& rule = (*world.rules)[store.kind];
        return !store.isSite() && !isKeptStocked(rule) && canKeep(*world.rules, rule, good) &&
               connected(world, place, store.door);
    });
}

std::vector<Suggestion> logisticsSuggestions(const World& world, std::uint64_t turn)
{
    const std::vector<BuildingId>& stores = world.state.buildingParts.store.owners;
    const Building* store = stores.empty() ? nullptr : &world.state.buildings[stores[scramble(turn) % stores.size()]];
    if (!store || store->isSite() || isKeptStocked((*world.rules)[store->kind]))
        return {};
    std::vector<Suggestion> all;
    for (const auto advise : {onRefusedGoods, onLeastAmounts, onCarters})
        if (std::optional<Suggestion> suggestion = advise(world, *store))
            all.push_back(*std::move(suggestion));
    return all;
}

Orders onLogistics(const World& world)
{
    const std::vector<Suggestion> all = logisticsSuggestions(world, world.state.tick.value);
    return all.empty() ? Orders() : all.front().orders;
}

} // namespace steading::advice
