#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/trade/purchase.h"

namespace steading {
namespace {

struct SetOfferDefinition {
    using Order = orders::SetOffer;
    static constexpr OrderVerb verb{"offer", "GOOD N", MessageKey{"Keeps goods at the dock to pay merchants with"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World&, const Order& order)
    {
        return checkAmount(order.good, order.amount, 0, mostTraded);
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.policies[order.good].offer = static_cast<std::uint16_t>(order.amount);
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.good, world.state.town.policies[order.good].offer};
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetOfferDefinition);

} // namespace steading
