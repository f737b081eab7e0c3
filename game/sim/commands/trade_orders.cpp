#include "game/sim/commands/handlers.h"
#include "game/sim/counters.h"
#include "game/sim/systems/town/merchants.h"
#include "game/world/queries.h"

namespace steading::handlers {
namespace {

constexpr int mostTraded = 30'000;

Checked planPurchase(const World& world, bool forSale, int price, GoodKind payWith)
{
    if (!merchantsDock(world))
        return Refusal{RefusalKind::NoMerchant};
    if (!forSale)
        return Refusal{RefusalKind::NotForSale};
    const std::optional<std::vector<Goods>> payment = paymentFor(world, price, payWith);
    if (!payment)
        return Refusal{RefusalKind::CannotPay};
    return OrderPlan{.cost = *payment};
}

} // namespace

Checked plan(const World&, const orders::SetOffer& order)
{
    return planSetting(order.good, order.amount, 0, mostTraded);
}

void carryOut(World& world, const orders::SetOffer& order, const OrderPlan&)
{
    world.state.town.policies[order.good].offer = static_cast<std::uint16_t>(order.amount);
}

Checked plan(const World&, const orders::SetStandingOrder& order)
{
    return planSetting(order.good, order.upTo, 0, mostTraded);
}

void carryOut(World& world, const orders::SetStandingOrder& order, const OrderPlan&)
{
    world.state.town.policies[order.good].buyUpTo = static_cast<std::uint16_t>(order.upTo);
}

Checked plan(const World& world, const orders::BuyGoods& order)
{
    if (Checked amount = planSetting(order.good, order.amount, 1, mostTraded); !amount)
        return amount;
    const bool forSale = order.amount <= world.state.town.merchant.wares[order.good];
    return planPurchase(world, forSale, priceOf(*world.rules, {order.good, order.amount}), order.payWith);
}

void carryOut(World& world, const orders::BuyGoods& order, const OrderPlan& planned)
{
    pay(world, planned.cost);
    unload(world, {order.good, order.amount});
}

Checked plan(const World& world, const orders::BuySeed& order)
{
    const bool forSale = order.crop && order.crop == world.state.town.merchant.seed;
    return planPurchase(world, forSale, forSale ? (*world.rules)[order.crop].price : 0, order.payWith);
}

void carryOut(World& world, const orders::BuySeed& order, const OrderPlan& planned)
{
    pay(world, planned.cost);
    world.state.town.seeds[order.crop] = true;
    world.state.town.merchant.seed = {};
}

Checked plan(const World& world, const orders::BuyAnimals& order)
{
    const bool forSale = order.livestock && order.livestock == world.state.town.merchant.animals;
    return planPurchase(world, forSale, forSale ? (*world.rules)[order.livestock].price : 0, order.payWith);
}

void carryOut(World& world, const orders::BuyAnimals& order, const OrderPlan& planned)
{
    pay(world, planned.cost);
    nudge(world.state.town.spareAnimals[order.livestock], 2, 0xFFFF);
    Merchant& merchant = world.state.town.merchant;
    nudge(merchant.pairs, -1, 0xFFFF);
    if (merchant.pairs == 0)
        merchant.animals = {};
}

} // namespace steading::handlers
