#include "game/sim/orders/define_order.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

struct SetPressureDefinition {
    using Order = orders::SetPressure;
    static constexpr OrderVerb verb{"pressure", "PRESSURE", MessageKey{"Sets how hard and how often hardships come"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World&, const Order& order)
    {
        if (!order.pressure)
            return Refusal{refusals::unknownKind};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.hardships.pressure = order.pressure;
        sumLevers(world);
    }

    static Order current(const World& world, const Order&) { return {world.state.town.hardships.pressure}; }
};

} // namespace

STEADING_DEFINE_ORDER(SetPressureDefinition);

} // namespace steading
