// Makes the reports of cart routes, with why no cart goes along those that stand still.
#include "game/protocol/reports/logistics/routes.h"

#include "game/reports/world_report.h"
#include "game/sim/matching/cartage.h"
#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/district_finder.h"
#include "game/world/logistics/districts.h"
#include "game/world/logistics/store_limits.h"

#include <algorithm>

namespace steading::reports {
namespace {

using protocol::RouteTrouble;

protocol::RouteEnd routeEndOn(const World& world, const DistrictFinder& districts, Cell cell)
{
    const int district = districts.at(cell);
    protocol::RouteEnd end{.cell = routeEndAt(world, cell),
                           .district = district,
                           .districtName = std::string(districtName(world.state.town.districts, district))};
    if (const Building* store = buildingAt(world, cell); store != nullptr && (*world.rules)[store->kind].isStore()) {
        end.store = EntityRef::of(EntityKind::Building, world.state.buildings.idOf(*store));
        end.kind = store->kind;
    }
    return end;
}

struct CartersNow {
    int carters = 0;
    std::vector<const Job*> trips; ///< Of those who are out with a cart.
};

CartersNow cartersOf(const World& world)
{
    CartersNow now;
    buildingsIn(world, BuildingRole::CartYard).forEachIn(mapArea(world), [&](BuildingId yard) {
        for (const CitizenId carter : tallyOf(world, yard).staff) {
            ++now.carters;
            if (const Job& job = world.state.citizens[carter].job; job.task && (*world.rules)[job.task].cart.load > 0)
                now.trips.push_back(&job);
        }
    });
    return now;
}

/// A cart that is loaded no longer knows where from.
int cartsAlong(const World& world, const CartRoute& route, const CartersNow& carters)
{
    const BuildingId from = storeAtEnd(world, route.from);
    const BuildingId to = storeAtEnd(world, route.to);
    return static_cast<int>(std::ranges::count_if(carters.trips, [&](const Job* trip) {
        return to && trip->site() == to && (!trip->source || trip->source == from) &&
               std::ranges::binary_search(route.goods, trip->good);
    }));
}

RouteTrouble troubleAlong(const World& world, const CartRoute& route)
{
    const BuildingId from = storeAtEnd(world, route.from);
    const BuildingId to = storeAtEnd(world, route.to);
    if (!from || !to)
        return RouteTrouble::StoreGone;
    const Cell start = world.state.buildings[from].door;
    const Cell end = world.state.buildings[to].door;
    if (!connected(world, start, end))
        return RouteTrouble::NoWay;
    if (10 * std::max(cartRangeAt(world, start), cartRangeAt(world, end)) < walkingDistance(route.from, route.to))
        return RouteTrouble::NoCarters;
    RouteTrouble trouble = route.goods.empty() ? RouteTrouble::None : RouteTrouble::NoneToTake;
    for (const GoodKind good : route.goods) {
        if (offeredTo(world, route, {good, 1}) == 0)
            continue;
        if (roomAtRouteEnd(world, to, good) > 0)
            return RouteTrouble::NoCartYet;
        trouble = RouteTrouble::NoRoom;
    }
    return trouble;
}

protocol::RouteRow routeRowOf(const World& world, const CartRoute& route, const DistrictFinder& districts,
                              const CartersNow& carters)
{
    const auto counted = [](std::uint32_t count) { return static_cast<int>(std::min(count, 1U << 30U)); };
    const Tick tick = world.state.tick;
    const Traffic now = trafficIn(route, yearOf(tick));
    const Traffic last = trafficIn(route, yearOf(tick) - 1);
    const int carts = cartsAlong(world, route, carters);
    const RouteTrouble trouble = troubleAlong(world, route);
    return {.from = routeEndOn(world, districts, route.from),
            .to = routeEndOn(world, districts, route.to),
            .goods = route.goods,
            .cells = walkingDistance(route.from, route.to) / 10,
            .loadsThisYear = counted(now.loads),
            .loadsLastYear = counted(last.loads),
            .goodsThisYear = counted(now.goods),
            .goodsLastYear = counted(last.goods),
            .carts = carts,
            .sinceLastLoad =
                route.latest.loads > 0 ? std::optional(tick - std::min(route.lastLoad, tick)) : std::nullopt,
            .trouble = carts > 0 && !isBroken(trouble) ? RouteTrouble::None : trouble};
}

protocol::RoutesReport routesOf(const World& world)
{
    const DistrictFinder districts(world);
    const CartersNow carters = cartersOf(world);
    protocol::RoutesReport report{.carters = carters.carters, .carting = static_cast<int>(carters.trips.size())};
    for (const CartRoute& route : world.state.town.cartRoutes)
        if (!route.goods.empty())
            report.routes.push_back(routeRowOf(world, route, districts, carters));
    return report;
}

protocol::RouteReport routeBetween(const World& world, Cell start, Cell end)
{
    const Rules& rules = *world.rules;
    const CartRoute* known = findCartRoute(world, start, end);
    protocol::RouteReport report{
        routeRowOf(world, known != nullptr ? *known : CartRoute{start, end}, DistrictFinder(world), cartersOf(world))};
    if (!report.route.from.store || !report.route.to.store)
        return report;
    const BuildingId from = report.route.from.store.id<Building>();
    const BuildingId to = report.route.to.store.id<Building>();
    const BuildingRule& first = rules[report.route.from.kind];
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        const bool carried = std::ranges::binary_search(report.route.goods, good);
        // A dock or a yard may come by anything.
        const bool mayHave = carried || !takesLimits(first) || canKeep(rules, first, good);
        if (mayHave && canKeep(rules, rules[report.route.to.kind], good))
            report.goods.push_back({.good = good,
                                    .atStart = stockOf(world, from)[good],
                                    .atEnd = stockOf(world, to)[good],
                                    .carried = carried,
                                    .comesBack = !carried && isCartedBetween(world, end, start, good),
                                    .leastAtStart = limitOf(world, from, good).least,
                                    .mostAtEnd = limitOf(world, to, good).most});
    }
    return report;
}

protocol::RouteEndReport pickedRouteEnd(const World& world, EntityRef entity)
{
    const Building* store =
        entity.kind == EntityKind::Building ? world.state.buildings.find(entity.id<Building>()) : nullptr;
    if (store == nullptr || !(*world.rules)[store->kind].isStore())
        return {};
    return {routeEndOn(world, DistrictFinder(world), routeEndOf(*store)), takesLimits((*world.rules)[store->kind])};
}

constexpr protocol::Pace routesPace{.interval = std::chrono::milliseconds(500), .afterEveryOrder = true};

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<RoutesReport> RoutesReport::maker()
{
    return reports::fromWorld(reports::routesOf, reports::routesPace);
}

ReportMaker<RouteReport> RouteReport::maker(const Parameters& parameters)
{
    return reports::fromWorld(
        [parameters](const World& world) { return reports::routeBetween(world, parameters.from, parameters.to); },
        reports::routesPace);
}

ReportMaker<RouteEndReport> RouteEndReport::maker(const Parameters& parameters)
{
    return reports::fromWorld(
        [parameters](const World& world) { return reports::pickedRouteEnd(world, parameters.entity); },
        reports::routesPace);
}

} // namespace steading::protocol
