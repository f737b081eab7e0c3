// Makes the ways of cart routes over the map. Each is a search, so they are kept, and found again a few at a time.
#include "game/history/history.h"
#include "game/protocol/reports/logistics/routes.h"
#include "game/sim/jobs/cart_way.h"
#include "game/world/logistics/cart_routes.h"

#include <map>

namespace steading::reports {
namespace {

std::vector<Cell> turnsOf(const std::vector<Cell>& cells)
{
    std::vector<Cell> turns;
    for (std::size_t place = 0; place < cells.size(); ++place)
        if (place == 0 || place + 1 == cells.size() ||
            cells[place] - cells[place - 1] != cells[place + 1] - cells[place])
            turns.push_back(cells[place]);
    return turns;
}

/// As the cart that cares most for roads would go.
std::vector<Cell> wayOfRoute(const World& world, const CartRoute& route)
{
    const Building* from = buildingAt(world, route.from);
    const Building* to = buildingAt(world, route.to);
    int offRoad = 100;
    buildingsIn(world, BuildingRole::CartYard).forEachIn(mapArea(world), [&](BuildingId yard) {
        const Rules& rules = *world.rules;
        offRoad = std::max(offRoad, rules[cartTaskOf(rules, rules[world.state.buildings[yard].kind])].cart.offRoad);
    });
    std::vector<Cell> cells;
    if (from == nullptr || to == nullptr || !world.derived.router->findRoute(from->door, to->door, cells))
        return {route.from, route.to};
    keepToRoads(world, offRoad, cells);
    return turnsOf(cells);
}

class CartWaysMaker {
public:
    explicit CartWaysMaker(EntityRef store) : m_store(store) {}

    std::shared_ptr<const protocol::CartWaysReport> operator()(const history::History& history)
    {
        constexpr int mostSearches = 32;
        const World& world = history.world();
        const Ticks month = world.state.tick.value / ticksPerMonth;
        protocol::CartWaysReport report;
        int searches = 0;
        for (const CartRoute& route : world.state.town.cartRoutes) {
            if (route.goods.empty() || !concerns(world, route))
                continue;
            Known& known = m_known.try_emplace({route.from, route.to}, Known{{route.from, route.to}}).first->second;
            if (known.month != month && ++searches <= (known.month ? 1 : mostSearches))
                known = {wayOfRoute(world, route), month};
            report.ways.push_back({route.from, route.to, known.turns});
        }
        return std::make_shared<const protocol::CartWaysReport>(std::move(report));
    }

private:
    struct Known {
        std::vector<Cell> turns;
        std::optional<Ticks> month{}; ///< In which it was found, if it has been.
    };

    [[nodiscard]] bool concerns(const World& world, const CartRoute& route) const
    {
        const BuildingId id = m_store.id<Building>();
        return !m_store || occupantsOf(world, route.from).building == id || occupantsOf(world, route.to).building == id;
    }

    EntityRef m_store;
    std::map<std::pair<Cell, Cell>, Known> m_known;
};

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<CartWaysReport> CartWaysReport::maker(const Parameters& parameters)
{
    return {{.interval = std::chrono::milliseconds(500), .afterEveryOrder = true},
            reports::CartWaysMaker(parameters.store)};
}

} // namespace steading::protocol
