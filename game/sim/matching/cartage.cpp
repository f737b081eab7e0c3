#include "game/sim/matching/cartage.h"

#include "game/sim/matching/local_stock.h"
#include "game/sim/matching/transfers.h"
#include "game/sim/systems/people/body.h"
#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/stores.h"

#include <limits>

namespace steading {
namespace {

/// A route that has waited so long goes before the stores' limits, and takes even a small load.
constexpr Ticks longWait = ticksPerMonth;

/// In the cold they go no further than they can before the chill would turn them aside.
Carrier carterOf(const Seeker& seeker, const Building& yard)
{
    const TaskKind task = cartTaskOf(seeker.rules, seeker.rules[yard.kind]);
    Ticks range = seeker.rules[task].cart.range;
    if (const std::optional<Ticks> perPoint = ticksPerChill(seeker.world, seeker.citizen)) {
        const Ticks perCell = Ticks{openGroundCost} * seeker.rules.body.ticksPerStepCost;
        range = std::min(range, std::max<Ticks>((direNeed - seeker.citizen.chill) * *perPoint / perCell, seeker.reach));
    }
    return {yard.door, static_cast<int>(range), task};
}

/// Makers would never meet their target if a route took all that they made out of their reach.
int keptForTheMakers(const World& world, Cell from, Cell to, GoodKind good)
{
    const bool leavesTheirReach = walkingDistance(from, to) > world.rules->body.longestWalk * 10 / 2;
    return leavesTheirReach && targetMet(world, good) ? localReserveOf(world, good) : 0;
}

/// The heaviest load that a route has to offer.
std::optional<Transfer> loadAlong(const Seeker& seeker, const Carrier& carter, const CartRoute& route)
{
    const World& world = seeker.world;
    const BuildingId from = storeAtEnd(world, route.from);
    const BuildingId to = storeAtEnd(world, route.to);
    if (!from || !to || from == to || !seeker.canWalkTo(world.state.buildings[from].door) ||
        !seeker.canWalkTo(world.state.buildings[to].door))
        return std::nullopt;
    std::optional<Transfer> heaviest;
    int mostWeight = world.state.tick - route.lastLoad < longWait ? seeker.rules[carter.cart].cart.load / 2 - 1 : 0;
    for (const GoodKind good : route.goods) {
        if (available(world, from, good) * seeker.rules[good].weight <= mostWeight)
            continue;
        const int most = std::min(roomAtRouteEnd(world, to, good), cartload(seeker.rules, carter.cart, good));
        if (const int amount = offeredTo(world, route, {good, most}); amount * seeker.rules[good].weight > mostWeight) {
            heaviest = Transfer{from, to, {good, amount}};
            mostWeight = amount * seeker.rules[good].weight;
        }
    }
    return heaviest;
}

bool isInRange(const Carrier& carter, const CartRoute& route)
{
    const int nearerEnd = std::min(walkingDistance(carter.base, route.from), walkingDistance(carter.base, route.to));
    return std::max(nearerEnd, walkingDistance(route.from, route.to)) <= carter.range * 10;
}

struct RouteLoad {
    CartRoute* route = nullptr;
    std::optional<Transfer> transfer;
};

/// The route that has waited longest, less the time that it takes to get there and back.
RouteLoad nextRouteLoad(const Seeker& seeker, const Carrier& carter)
{
    RouteLoad next;
    Ticks earliest = std::numeric_limits<Ticks>::max();
    for (CartRoute& route : seeker.world.state.town.cartRoutes) {
        const Ticks detour =
            Ticks{2} * walkingDistance(seeker.citizen.cell, route.from) * seeker.rules.body.ticksPerStepCost;
        const Ticks rank = route.lastLoad.value + detour;
        if (rank >= earliest || !isInRange(carter, route))
            continue;
        if (const std::optional<Transfer> transfer = loadAlong(seeker, carter, route)) {
            next = {&route, transfer};
            earliest = rank;
        }
    }
    return next;
}

/// A load that is on the cart already has no source.
bool beginCarting(const Seeker& seeker, const Building& yard, const Transfer& transfer)
{
    const BuildingRule& rule = seeker.rules[yard.kind];
    Job& job = seeker.begin(cartTaskOf(seeker.rules, rule));
    job.duration = static_cast<std::uint16_t>(rule.stint);
    job.source = transfer.from;
    if (transfer.from)
        seeker.claimGoods(transfer.from, transfer.goods);
    seeker.claimRoom(transfer.to, transfer.goods);
    return true;
}

/// The nearest that lacks its least of a good or that a route brings it to; failing those, the nearest with room.
BuildingId findUnloading(const Seeker& seeker, int range, GoodKind good)
{
    const World& world = seeker.world;
    const Cell here = seeker.citizen.cell;
    const auto takesAny = [&](BuildingId id) {
        return roomAtRouteEnd(world, id, good) > 0 && seeker.canWalkTo(world.state.buildings[id].door);
    };
    NearestSoFar<Building> nearest{here, range * 10};
    nearest.search(boardOf(world, Board::ForStores)[good], [&](Placed<Building> store) { return takesAny(store.id); });
    for (const CartRoute& route : world.state.town.cartRoutes)
        if (const BuildingId to = storeAtEnd(world, route.to);
            to && walkingDistance(here, route.to) <= nearest.furthest &&
            std::ranges::binary_search(route.goods, good) && takesAny(to))
            nearest.take({to, route.to});
    return nearest.found.id ? nearest.found.id
                            : nearestOnFoot(world, storesWithRoom(world, good), here, {range}, takesAny);
}

} // namespace

int offeredTo(const World& world, const CartRoute& route, Goods wanted)
{
    const BuildingId from = storeAtEnd(world, route.from);
    const int spare = available(world, from, wanted.good) - keptForTheMakers(world, route.from, route.to, wanted.good);
    return surplusIn(world, from, {wanted.good, std::min(spare, wanted.amount)});
}

int roomAtRouteEnd(const World& world, BuildingId store, GoodKind good)
{
    const Building& building = world.state.buildings[store];
    const int supply = building.isSite() || building.fire > 0 ? 0 : supplyOf(world, store, good);
    return std::max(roomFor(world, store, good), supply > 0 ? shortfall(world, store, {good, supply}) : 0);
}

bool seekCartload(Seeker& seeker, const Building& yard)
{
    if (!cartTaskOf(seeker.rules, seeker.rules[yard.kind]) || seeker.citizen.load.good)
        return seeker.stuck(Reason::NoWork);
    const Tick now = seeker.world.state.tick;
    const Carrier carter = carterOf(seeker, yard);
    const RouteLoad routed = nextRouteLoad(seeker, carter);
    if (!routed.transfer || now - routed.route->lastLoad < longWait) {
        std::optional<Transfer> transfer = findRestocking(seeker, carter);
        if (!transfer)
            transfer = findClearingOut(seeker, carter);
        if (transfer)
            return beginCarting(seeker, yard, *transfer);
    }
    if (!routed.transfer)
        return seeker.stuck(Reason::NothingToCart);
    countLoad(*routed.route, now, routed.transfer->goods.amount);
    return beginCarting(seeker, yard, *routed.transfer);
}

bool seekUnloading(Seeker& seeker)
{
    const Building* yard = seeker.world.state.buildings.find(seeker.citizen.workplace);
    const TaskKind task = yard ? cartTaskOf(seeker.rules, seeker.rules[yard->kind]) : TaskKind{};
    if (!task)
        return false;
    const Load load = seeker.citizen.load;
    const BuildingId store = findUnloading(seeker, seeker.rules[task].cart.range, load.good);
    return store &&
           beginCarting(
               seeker, *yard,
               {{}, store, {load.good, std::min<int>(load.amount, roomAtRouteEnd(seeker.world, store, load.good))}});
}

} // namespace steading
