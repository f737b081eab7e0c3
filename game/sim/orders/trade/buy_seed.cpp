#include "game/sim/orders/define_order.h"
#include "game/sim/orders/trade/purchase.h"
#include "game/sim/systems/town/merchants.h"

namespace steading {
namespace {

struct BuySeedDefinition {
    using Order = orders::BuySeed;
    static constexpr OrderVerb verb{"buy_seed", "CROP [PAYMENT]", MessageKey{"Buys seed from the merchant"}};
    static constexpr CannotUndo undo{refusals::alreadyBought};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const bool forSale = order.crop && order.crop == world.state.town.merchant.seed;
        return checkPurchase(world, forSale, forSale ? (*world.rules)[order.crop].price : 0, order.payWith);
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        pay(world, plan.cost);
        world.state.town.seeds[order.crop] = {true};
        world.state.town.merchant.seed = {};
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.crop);
        readPayment(words, order.payWith);
    }
};

} // namespace

STEADING_DEFINE_ORDER(BuySeedDefinition);

} // namespace steading
