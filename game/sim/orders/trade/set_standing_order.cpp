#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/trade/purchase.h"

namespace steading {
namespace {

struct SetStandingOrderDefinition {
    using Order = orders::SetStandingOrder;
    static constexpr OrderVerb verb{"standing_order", "GOOD N",
                                    MessageKey{"Buys from every merchant up to this stock"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World&, const Order& order)
    {
        return checkAmount(order.good, order.upTo, 0, mostTraded);
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.policies[order.good].buyUpTo = static_cast<std::uint16_t>(order.upTo);
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.good, world.state.town.policies[order.good].buyUpTo};
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetStandingOrderDefinition);

} // namespace steading
