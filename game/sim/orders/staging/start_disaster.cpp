#include "game/sim/orders/define_order.h"
#include "game/sim/systems/town/hazards.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct StartDisasterDefinition {
    using Order = orders::StartDisaster;
    static constexpr OrderVerb verb{"disaster", "DISASTER X Y", MessageKey{"Staging: strikes near a cell"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!onMap(world, order.near) || !canStrike(world, order.disaster, order.near))
            return Refusal{onMap(world, order.near) ? refusals::nothingThere : refusals::offMap, order.near};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        strike(world, order.disaster, order.near);
    }
};

} // namespace

STEADING_DEFINE_ORDER(StartDisasterDefinition);

} // namespace steading
