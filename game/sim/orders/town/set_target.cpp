#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"

namespace steading {
namespace {

struct SetTargetDefinition {
    using Order = orders::SetTarget;
    static constexpr OrderVerb verb{"target", "GOOD N [total|per_head]",
                                    MessageKey{"Sets the stock at which making a good stops"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World&, const Order& order)
    {
        constexpr int highestTarget = 10'000'000;
        return checkAmount(order.good, order.amount, 0, highestTarget);
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        Policy& policy = world.state.town.policies[order.good];
        policy.target = order.amount;
        policy.basis = order.basis;
    }

    static Order current(const World& world, const Order& order)
    {
        const Policy& policy = world.state.town.policies[order.good];
        return {order.good, policy.target, policy.basis};
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetTargetDefinition);

} // namespace steading
