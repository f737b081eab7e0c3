#include "game/world/logistics/handover.h"

#include "game/world/edit/store_settings.h"
#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/store_limits.h"

namespace steading {

StoreDuties dutiesOf(const World& world, BuildingId id)
{
    StoreDuties duties{world.state.buildingParts.store.valueOf(id)};
    const std::vector<CartRoute>& routes = world.state.town.cartRoutes;
    for (std::size_t place = 0; place < routes.size(); ++place) {
        if (occupantsOf(world, routes[place].from).building == id)
            duties.routesFrom.push_back(place);
        if (occupantsOf(world, routes[place].to).building == id)
            duties.routesTo.push_back(place);
    }
    return duties;
}

void handOver(World& world, const StoreDuties& duties, BuildingId successor)
{
    const Building& building = world.state.buildings[successor];
    for (const std::size_t place : duties.routesFrom)
        world.state.town.cartRoutes[place].from = routeEndOf(building);
    for (const std::size_t place : duties.routesTo)
        world.state.town.cartRoutes[place].to = routeEndOf(building);
    const BuildingRule& rule = (*world.rules)[building.kind];
    if (!takesLimits(rule))
        return;
    StoreSettings settings = duties.settings;
    std::erase_if(settings.limits, [&](const StoreLimit& limit) { return !canKeep(*world.rules, rule, limit.good); });
    setStoreSettings(world, successor, std::move(settings));
}

} // namespace steading
