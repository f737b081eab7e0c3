#include "game/sim/orders/define_order.h"
#include "game/sim/orders/trade/trade_lists.h"
#include "game/sim/systems/region/bargains.h"
#include "game/sim/systems/town/merchants.h"
#include "game/world/queries.h"

namespace steading {
namespace {

struct BarterDefinition {
    using Order = orders::Barter;
    static constexpr OrderVerb verb{"barter", "[sell GOOD N]... [buy GOOD N]...",
                                    MessageKey{"Buys several goods from the merchant, for no more than these"}};
    static constexpr CannotUndo undo{refusals::alreadyBought};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (const OrderFault fault = faultOfLists(*world.rules, order.sell, order.buy))
            return Refusal{*fault};
        if (order.buy.empty())
            return Refusal{Message{"name something to buy"}};
        const BuildingId dock = merchantsDock(world);
        if (!dock)
            return Refusal{refusals::noMerchant};
        const Merchant& merchant = world.state.town.merchant;
        Worth price = 0;
        for (const Goods& goods : order.buy) {
            if (goods.amount > merchant.wares[goods.good])
                return Refusal{refusals::notForSale};
            price += merchantsPrice(world, goods);
        }
        std::vector<Goods> purse = order.sell;
        for (Goods& goods : purse)
            goods.amount = std::min(goods.amount, available(world, dock, goods.good));
        const std::optional<std::vector<Goods>> payment = paymentFrom(tendersOf(world, merchant.from, purse), price);
        if (!payment)
            return Refusal{refusals::cannotPay};
        return OrderPlan{.cost = *payment};
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        pay(world, plan.cost);
        for (const Goods& goods : order.buy)
            unload(world, goods);
    }

    static void read(OrderReader& words, Order& order) { readLists(words, order.sell, order.buy); }
    static void write(OrderWriter& words, const Order& order) { writeLists(words, order.sell, order.buy); }
};

} // namespace

STEADING_DEFINE_ORDER(BarterDefinition);

} // namespace steading
