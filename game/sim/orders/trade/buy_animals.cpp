#include "game/sim/counters.h"
#include "game/sim/orders/define_order.h"
#include "game/sim/orders/trade/purchase.h"
#include "game/sim/systems/town/merchants.h"

namespace steading {
namespace {

struct BuyAnimalsDefinition {
    using Order = orders::BuyAnimals;
    static constexpr OrderVerb verb{"buy_animals", "ANIMAL [PAYMENT]",
                                    MessageKey{"Buys a breeding pair from the merchant"}};
    static constexpr CannotUndo undo{refusals::alreadyBought};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const bool forSale = order.livestock && order.livestock == world.state.town.merchant.animals;
        return checkPurchase(world, forSale, forSale ? (*world.rules)[order.livestock].price : 0, order.payWith);
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        pay(world, plan.cost);
        addSaturating(world.state.town.spareAnimals[order.livestock], 2, 0xFFFF);
        Merchant& merchant = world.state.town.merchant;
        addSaturating(merchant.pairs, -1, 0xFFFF);
        if (merchant.pairs == 0)
            merchant.animals = {};
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.livestock);
        readPayment(words, order.payWith);
    }
};

} // namespace

STEADING_DEFINE_ORDER(BuyAnimalsDefinition);

} // namespace steading
