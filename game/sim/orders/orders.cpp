#include "game/sim/orders/orders.h"

#include "game/profile/zone.h"
#include "game/sim/orders/order_definition.h"

namespace steading {

CheckedOrder check(const World& world, const Command& command)
{
    return definitionOf(command).check(world, command);
}

void apply(World& world, const Command& command, const OrderPlan& plan)
{
    STEADING_ZONE("apply order");
    definitionOf(command).apply(world, command, plan);
}

Result<void, Refusal> giveOrder(World& world, const Command& command)
{
    const CheckedOrder plan = check(world, command);
    if (!plan)
        return plan.error();
    steading::apply(world, command, *plan);
    return {};
}

} // namespace steading
