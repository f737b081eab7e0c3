#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/trade/purchase.h"
#include "game/sim/systems/town/merchants.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct BuyGoodsDefinition {
    using Order = orders::BuyGoods;
    static constexpr OrderVerb verb{"buy", "GOOD N [PAYMENT]", MessageKey{"Buys from the merchant at the dock"}};
    static constexpr CannotUndo undo{refusals::alreadyBought};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (CheckedOrder amount = checkAmount(order.good, order.amount, 1, mostTraded); !amount)
            return amount;
        const bool forSale = order.amount <= world.state.town.merchant.wares[order.good];
        return checkPurchase(world, forSale, merchantsPrice(world, {order.good, order.amount}), order.payWith);
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        pay(world, plan.cost);
        unload(world, {order.good, order.amount});
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.good);
        words.read(order.amount);
        readPayment(words, order.payWith);
    }
};

} // namespace

STEADING_DEFINE_ORDER(BuyGoodsDefinition);

} // namespace steading
