#include "game/steward/trade/deals.h"

#include "game/sim/systems/region/bargains.h"
#include "game/world/region/prices.h"

#include <limits>

namespace steading::advice {
namespace {

/// In percent of a good's value.
constexpr std::array<int, enumSize<Pressing>> lowestPrices{20, 40, 54};
constexpr std::array<int, enumSize<Pressing>> merits{8, 4, 1};

std::int64_t roomOf(const Stall& stall)
{
    return stall.hold.value_or(std::numeric_limits<std::int64_t>::max());
}

/// What would sell at no less than a price. Where room is short, what fetches most for its weight goes first.
std::vector<Tender> purseAbove(const World& world, const Stall& stall, int percent)
{
    const Rules& rules = *world.rules;
    std::vector<Tender> purse = tendersOf(world, stall.market, stall.purse);
    std::ranges::stable_sort(purse, std::greater(), [&](const Tender& tender) {
        return tender.quote.value * tender.quote.paidNow() / rules[tender.goods.good].weight;
    });
    std::int64_t room = roomOf(stall);
    for (auto& [goods, quote] : purse) {
        const int weight = rules[goods.good].weight;
        goods.amount =
            quote.mostSoldDownTo(percent, static_cast<int>(std::min<std::int64_t>(goods.amount, room / weight)));
        room -= std::int64_t{goods.amount} * weight;
    }
    std::erase_if(purse, [](const Tender& tender) { return tender.goods.amount == 0; });
    return purse;
}

} // namespace

Deal bestDeal(const World& world, const TradeNeeds& needs, const Stall& stall)
{
    const Rules& rules = *world.rules;
    std::array<std::vector<Tender>, enumSize<Pressing>> purses;
    for (std::size_t index = 0; index < purses.size(); ++index)
        purses[index] = purseAbove(world, stall, lowestPrices[index]);
    Deal deal;
    Worth spent = 0;
    std::int64_t room = roomOf(stall);
    int food = needs.food;
    Pressing least = Pressing::Dire;
    for (const auto& [goods, pressing, highestPrice] : needs.purchases) {
        const GoodRule& rule = rules[goods.good];
        const int wanted =
            std::min({goods.amount, stall.forSale(goods.good), rule.use == Use::Food ? food : mostTraded});
        if (wanted == 0 || amountOf(stall.purse, goods.good) > 0)
            continue;
        const Quote quote = quoteOf(world, stall.market, goods.good);
        const int fits = static_cast<int>(std::min<std::int64_t>(wanted, room / rule.weight));
        const int amount =
            quote.mostFor(proceedsOf(purses[indexOf(pressing)]) - spent, quote.mostBoughtUpTo(highestPrice, fits));
        if (amount == 0)
            continue;
        deal.buy.push_back({goods.good, amount});
        deal.merit += Worth{amount} * rule.value * merits[indexOf(pressing)];
        spent += quote.cost(amount);
        room -= std::int64_t{amount} * rule.weight;
        food -= rule.use == Use::Food ? amount : 0;
        least = pressing;
    }
    const std::vector<Tender>& purse = purses[indexOf(least)];
    const Worth price = std::min(spent * (100 + stall.margin) / 100, proceedsOf(purse));
    deal.sell = paymentFrom(purse, price).value_or(std::vector<Goods>());
    return deal.sell.empty() ? Deal{} : deal;
}

Worth worthOf(const Rules& rules, const std::vector<Goods>& goods)
{
    Worth worth = 0;
    for (const auto& [good, amount] : goods)
        worth += Worth{amount} * rules[good].value;
    return worth;
}

} // namespace steading::advice
