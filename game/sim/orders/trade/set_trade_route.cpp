#include "game/sim/orders/define_order.h"
#include "game/sim/orders/trade/trade_lists.h"
#include "game/world/queries.h"
#include "game/world/region/convoys.h"

namespace steading {
namespace {

struct SetTradeRouteDefinition : VentureWords<orders::SetTradeRoute> {
    using Order = orders::SetTradeRoute;
    static constexpr OrderVerb verb{"trade_route", usage, MessageKey{"Sets the voyage that a yard's convoy repeats"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkVenture(world, order.building, {order.to, order.sell, order.buy});
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        setVenture(world, order.building, &Convoy::route, {order.to, order.sell, order.buy});
    }

    static Order current(const World& world, const Order& order)
    {
        const Convoy* convoy = convoyOf(world, occupantsOf(world, order.building).building);
        return convoy ? Order{order.building, convoy->route.to, convoy->route.sell, convoy->route.buy}
                      : Order{order.building};
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetTradeRouteDefinition);

} // namespace steading
