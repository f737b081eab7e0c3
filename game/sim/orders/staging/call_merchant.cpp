#include "game/sim/orders/define_order.h"
#include "game/sim/systems/town/merchants.h"
#include "game/world/queries.h"

namespace steading {
namespace {

BuildingId nearestDock(const World& world, Cell near)
{
    return buildingsIn(world, BuildingRole::Service).nearest(near, acrossTheMap(world), [&](BuildingId id) {
        return (*world.rules)[world.state.buildings[id].kind].provides == Facility::Trade;
    });
}

struct CallMerchantDefinition {
    using Order = orders::CallMerchant;
    static constexpr OrderVerb verb{"merchant", "X Y", MessageKey{"Staging: sends a merchant to the nearest dock"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!onMap(world, order.near) || !nearestDock(world, order.near))
            return Refusal{onMap(world, order.near) ? refusals::noBuilding : refusals::offMap, order.near};
        if (world.state.town.merchant.voyage != Voyage::Away)
            return Refusal{Message{"there is no room for that"}, order.near};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        sendMerchant(world, nearestDock(world, order.near));
    }
};

} // namespace

STEADING_DEFINE_ORDER(CallMerchantDefinition);

} // namespace steading
