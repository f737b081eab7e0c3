#include "game/sim/orders/define_order.h"
#include "game/sim/orders/trade/trade_lists.h"

namespace steading {
namespace {

struct SendConvoyDefinition : VentureWords<orders::SendConvoy> {
    using Order = orders::SendConvoy;
    static constexpr OrderVerb verb{"convoy", usage, MessageKey{"Sends a yard's convoy on one voyage"}};
    static constexpr CannotUndo undo{MessageKey{"the loading has begun; call the convoy off, if it has not left"}};

    static CheckedOrder check(const World& world, const Order& order)
    {
        return checkVenture(world, order.building, {order.to, order.sell, order.buy});
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        setVenture(world, order.building, &Convoy::errand, {order.to, order.sell, order.buy});
    }
};

} // namespace

STEADING_DEFINE_ORDER(SendConvoyDefinition);

} // namespace steading
