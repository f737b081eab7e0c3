// Makes the reports of cart routes, with why no cart goes along those that stand still.
#include "game/protocol/reports/logistics/routes.h"

#include "game/reports/world_report.h"
#include "game/sim/matching/cartage.h"
#include "game/sim/matching/transfers.h"
#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/districts.h"
#include "game/world/logistics/store_limits.h"

#include <algorithm>

namespace steading::reports {
namespace {

using protocol::RouteTrouble;

protocol::RouteEnd routeEndOn(const World& world, Cell cell)
{
    const int district = districtAt(world, cell);
    protocol::RouteEnd end{.cell = routeEndAt(world, cell),
                           .district = district,
                           .districtName = std::string(districtName(world.state.town.districts, district))};
    if (const Building* store = buildingAt(world, cell); store != nullptr && (*world.rules)[store->kind].isStore()) {
        end.store = EntityRef::of(EntityKind::Building, world.state.buildings.idOf(*store));
        end.kind = store->kind;
    }
    return end;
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
        const bool hasAny = surplusIn(world, from, {good, 1}) > 0;
        if (tallyOf(world, to).expected[good] > 0 || (hasAny && roomAtRouteEnd(world, to, good) > 0))
            return RouteTrouble::None;
        trouble = hasAny ? RouteTrouble::NoRoom : trouble;
    }
    return trouble;
}

protocol::RouteRow routeRowOf(const World& world, const CartRoute& route)
{
    const auto counted = [](std::uint32_t count) { return static_cast<int>(std::min(count, 1U << 30U)); };
    const Traffic now = trafficIn(route, yearOf(world.state.tick));
    const Traffic last = trafficIn(route, yearOf(world.state.tick) - 1);
    return {.from = routeEndOn(world, route.from),
            .to = routeEndOn(world, route.to),
            .goods = route.goods,
            .cells = walkingDistance(route.from, route.to) / 10,
            .loadsThisYear = counted(now.loads),
            .loadsLastYear = counted(last.loads),
            .goodsThisYear = counted(now.goods),
            .goodsLastYear = counted(last.goods),
            .trouble = troubleAlong(world, route)};
}

protocol::RoutesReport routesOf(const World& world)
{
    protocol::RoutesReport report;
    for (const CartRoute& route : world.state.town.cartRoutes)
        if (!route.goods.empty())
            report.routes.push_back(routeRowOf(world, route));
    buildingsIn(world, BuildingRole::CartYard).forEachIn(mapArea(world), [&](BuildingId yard) {
        for (const CitizenId carter : tallyOf(world, yard).staff) {
            const TaskKind task = world.state.citizens[carter].job.task;
            ++report.carters;
            report.carting += task && (*world.rules)[task].cart.load > 0 ? 1 : 0;
        }
    });
    return report;
}

protocol::RouteReport routeBetween(const World& world, Cell start, Cell end)
{
    const Rules& rules = *world.rules;
    const CartRoute* known = findCartRoute(world, start, end);
    protocol::RouteReport report{routeRowOf(world, known != nullptr ? *known : CartRoute{start, end})};
    if (!report.route.from.store || !report.route.to.store)
        return report;
    const BuildingRule& first = rules[report.route.from.kind];
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        const bool carried = std::ranges::binary_search(report.route.goods, good);
        // A dock or a yard may come by anything.
        const bool mayHave = carried || !takesLimits(first) || canKeep(rules, first, good);
        if (mayHave && canKeep(rules, rules[report.route.to.kind], good))
            report.goods.push_back({good, stockOf(world, report.route.from.store.id<Building>())[good],
                                    stockOf(world, report.route.to.store.id<Building>())[good], carried,
                                    !carried && isCartedBetween(world, end, start, good)});
    }
    return report;
}

protocol::RouteEndReport pickedRouteEnd(const World& world, EntityRef entity)
{
    const Building* store =
        entity.kind == EntityKind::Building ? world.state.buildings.find(entity.id<Building>()) : nullptr;
    if (store == nullptr || !(*world.rules)[store->kind].isStore())
        return {};
    return {routeEndOn(world, routeEndOf(*store)), takesLimits((*world.rules)[store->kind])};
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
