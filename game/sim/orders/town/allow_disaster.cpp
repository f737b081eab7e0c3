#include "game/sim/orders/define_order.h"

namespace steading {
namespace {

struct AllowDisasterDefinition {
    using Order = orders::AllowDisaster;
    static constexpr OrderVerb verb{"allow", "DISASTER [on|off]", MessageKey{"Switches one disaster on or off"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World&, const Order&) { return OrderPlan{}; }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.disasters[indexOf(order.disaster)] = order.allowed;
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.disaster, world.state.town.disasters[indexOf(order.disaster)]};
    }
};

} // namespace

STEADING_DEFINE_ORDER(AllowDisasterDefinition);

} // namespace steading
