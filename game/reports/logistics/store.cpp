// Makes the report of one store, with what stands in the way of each of its limits.
#include "game/protocol/reports/logistics/store.h"

#include "game/reports/world_report.h"
#include "game/sim/matching/requests.h"
#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/stores.h"

#include <algorithm>

namespace steading::reports {
namespace {

using protocol::StoreTrouble;

/// Whether the nearest of some stores that `suits` is one that anybody would go to from here.
template <class Suits>
StoreTrouble troubleReaching(const World& world, const PlaceIndex<Building>& stores, Cell door, StoreTrouble ifNone,
                             const Suits& suits)
{
    if (!stores.nearest(door, acrossTheMap(world), suits))
        return ifNone;
    const int range = std::max(world.rules->body.longestWalk, cartRangeAt(world, door));
    const auto isHandy = [&](BuildingId id) {
        return suits(id) && connected(world, door, world.state.buildings[id].door);
    };
    return stores.nearest(door, range, isHandy) ? StoreTrouble::None : StoreTrouble::TooFar;
}

StoreTrouble troubleWith(const World& world, BuildingId id, GoodKind good)
{
    const Cell door = world.state.buildings[id].door;
    if (limitOf(world, id, good).most == 0 && world.state.town.accounts[good].held() > 0 &&
        isRefusedEverywhere(world, good))
        return StoreTrouble::RefusedEverywhere;
    if (aboveMost(world, id, good) > 0)
        return troubleReaching(world, storesWithRoom(world, good), door, StoreTrouble::NowhereToGo,
                               [&](BuildingId other) { return roomFor(world, other, good) > 0; });
    if (belowLeast(world, id, good) == 0 || tallyOf(world, id).expected[good] > 0)
        return StoreTrouble::None;
    if (roomFor(world, id, good) == 0)
        return StoreTrouble::NoRoom;
    return troubleReaching(
        world, boardOf(world, Board::InStores)[good], door, StoreTrouble::NoneToSpare,
        [&](BuildingId other) { return spareIn(world, other, good) > limitOf(world, other, good).least; });
}

protocol::StoreReport storeOf(const World& world, EntityRef entity)
{
    const Rules& rules = *world.rules;
    const BuildingId id = entity.kind == EntityKind::Building ? entity.id<Building>() : BuildingId{};
    const Building* store = world.state.buildings.find(id);
    if (store == nullptr || !takesLimits(rules[store->kind]) || store->condemned)
        return {};
    const StoreSettings settings = world.state.buildingParts.store.valueOf(id);
    protocol::StoreReport report{
        .cell = routeEndOf(*store), .finished = !store->isSite(), .emptying = settings.emptying};
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        const Account& account = world.state.town.accounts[good];
        if (canKeep(rules, rules[store->kind], good))
            report.goods.push_back({.limit = limitIn(settings.limits, good),
                                    .goodClass = classOf(rule),
                                    .held = report.finished ? stockOf(world, id)[good] : 0,
                                    .coming = report.finished ? tallyOf(world, id).expected[good] : 0,
                                    .fits = capacityOf(rules, *store) / rule.weight,
                                    .known = account.brought + account.made > 0,
                                    .trouble = report.finished ? troubleWith(world, id, good) : StoreTrouble::None});
    }
    report.routes = static_cast<int>(std::ranges::count_if(world.state.town.cartRoutes, [&](const CartRoute& route) {
        return !route.goods.empty() && (buildingAt(world, route.from) == store || buildingAt(world, route.to) == store);
    }));
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<StoreReport> StoreReport::maker(const Parameters& parameters)
{
    return reports::fromWorld([parameters](const World& world) { return reports::storeOf(world, parameters.entity); },
                              {.interval = expensivePace.interval, .afterEveryOrder = true});
}

} // namespace steading::protocol
