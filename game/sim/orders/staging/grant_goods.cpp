#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/world/edit/goods.h"

namespace steading {
namespace {

struct GrantGoodsDefinition {
    using Order = orders::GrantGoods;
    static constexpr OrderVerb verb{"grant", "GOOD N", MessageKey{"Staging: puts goods in the stores"}};
    static constexpr CannotUndo undo{refusals::staged};

    static CheckedOrder check(const World&, const Order& order)
    {
        constexpr int mostAtOnce = 100'000;
        return checkAmount(order.good, order.amount, 1, mostAtOnce);
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.staged = true;
        bringGoods(world, world.state.town.centre, {order.good, order.amount});
    }
};

} // namespace

STEADING_DEFINE_ORDER(GrantGoodsDefinition);

} // namespace steading
