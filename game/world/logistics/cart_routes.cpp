#include "game/world/logistics/cart_routes.h"

#include "game/world/stores.h"

#include <algorithm>
#include <tuple>

namespace steading {

int cartRangeAt(const World& world, Cell place)
{
    const Rules& rules = *world.rules;
    const PlaceIndex<Building>& yards = buildingsIn(world, BuildingRole::CartYard);
    int furthest = 0;
    yards.forEachIn(mapArea(world), [&](BuildingId id) {
        const Building& yard = world.state.buildings[id];
        const int range = rules[cartTaskOf(rules, rules[yard.kind])].cart.range;
        if (range > furthest && walkingDistance(yard.door, place) <= range * 10 && !tallyOf(world, id).staff.empty() &&
            connected(world, yard.door, place))
            furthest = range;
    });
    return furthest;
}

Cell routeEndAt(const World& world, Cell cell)
{
    const Building* building = buildingAt(world, cell);
    return building && (*world.rules)[building->kind].isStore() ? routeEndOf(*building) : cell;
}

BuildingId storeAtEnd(const World& world, Cell end)
{
    const Building* building = buildingAt(world, end);
    const bool serves = building && servesAsStore((*world.rules)[building->kind], *building);
    return serves ? world.state.buildings.idOf(*building) : BuildingId{};
}

const CartRoute* findCartRoute(const World& world, Cell from, Cell to)
{
    const std::vector<CartRoute>& routes = world.state.town.cartRoutes;
    const std::pair ends(routeEndAt(world, from), routeEndAt(world, to));
    const auto found = std::ranges::find(routes, ends, [&](const CartRoute& route) {
        return std::pair(routeEndAt(world, route.from), routeEndAt(world, route.to));
    });
    return found != routes.end() ? &*found : nullptr;
}

void setCartRoute(World& world, Cell from, Cell to, std::vector<GoodKind> goods)
{
    std::vector<CartRoute>& routes = world.state.town.cartRoutes;
    if (const CartRoute* known = findCartRoute(world, from, to)) {
        routes[static_cast<std::size_t>(known - routes.data())].goods = std::move(goods);
    } else {
        const auto endsOf = [](const CartRoute& route) { return std::tuple(route.from, route.to); };
        CartRoute fresh{routeEndAt(world, from), routeEndAt(world, to), std::move(goods)};
        const auto place =
            std::ranges::find_if(routes, [&](const CartRoute& at) { return endsOf(fresh) < endsOf(at); });
        routes.insert(place, std::move(fresh));
    }
    const int year = yearOf(world.state.tick);
    std::erase_if(routes, [&](const CartRoute& route) {
        return route.goods.empty() && trafficIn(route, year) == Traffic{} && trafficIn(route, year - 1) == Traffic{};
    });
}

bool isCartedBetween(const World& world, Cell from, Cell to, GoodKind good)
{
    std::vector<Cell> reached{routeEndAt(world, from)};
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const CartRoute& route : world.state.town.cartRoutes)
            if (std::ranges::binary_search(route.goods, good) && routeEndAt(world, route.from) == reached[next] &&
                std::ranges::count(reached, routeEndAt(world, route.to)) == 0)
                reached.push_back(routeEndAt(world, route.to));
    return std::ranges::count(reached, routeEndAt(world, to)) > 0;
}

Traffic trafficIn(const CartRoute& route, int year)
{
    const int yearsBefore = yearOf(route.lastLoad) - year;
    return yearsBefore == 0 ? route.latest : yearsBefore == 1 ? route.earlier : Traffic{};
}

void countLoad(CartRoute& route, Tick now, int goods)
{
    const Traffic soFar = trafficIn(route, yearOf(now));
    route.earlier = trafficIn(route, yearOf(now) - 1);
    route.latest = {soFar.loads + 1, soFar.goods + static_cast<std::uint32_t>(goods)};
    route.lastLoad = now;
}

} // namespace steading
