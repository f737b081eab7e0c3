// Trading at the dock: what to keep there, what to order, and what to buy from the boat.
#include "game/sim/systems/buildings/farms/pastures.h"
#include "game/sim/systems/town/merchants.h"
#include "game/steward/advice.h"
#include "game/steward/trade/deals.h"
#include "game/world/region/convoys.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/prices.h"
#include "game/world/region/trade_stock.h"
#include "game/world/town/valley.h"

namespace steading::advice {
namespace {

/// Hunger comes first; then animals and seeds, which pay for themselves for ever.
Orders buyFromTheBoat(const World& world, const TradeNeeds& needs)
{
    constexpr int worthSowing = 70;
    const Rules& rules = *world.rules;
    const Merchant& merchant = world.state.town.merchant;
    const Deal deal =
        bestDeal(world, needs,
                 {merchant.from, [&](GoodKind good) -> int { return merchant.wares[good]; }, purseAtDock(world, {})});
    const bool isDire = !deal.buy.empty() && needs.purchases.front().pressing == Pressing::Dire;
    if (!isDire && merchant.animals && !keepsAnimals(world, merchant.animals) &&
        paymentFor(world, rules[merchant.animals].price, {}))
        return {orders::BuyAnimals{merchant.animals}};
    if (!isDire && merchant.seed && suitabilityOf(world, merchant.seed) >= worthSowing &&
        paymentFor(world, rules[merchant.seed].price, {}))
        return {orders::BuySeed{merchant.seed}};
    // Small change is not worth an order, unless it is all that the town can afford of something vital.
    constexpr Worth leastMerit = 20;
    return deal.merit >= leastMerit ? Orders{orders::Barter{deal.sell, deal.buy}} : Orders{};
}

/// The surplus that the boats pay best for, up to about what one boat's cargo would cost. Convoys get better prices
/// for a town that has them, and so it keeps less here.
PerGood<int> offersFor(const World& world, const TradeNeeds& needs)
{
    const Rules& rules = *world.rules;
    const std::vector<NeighbourKind> senders = sendersOfBoats(world);
    const bool hasVessels =
        std::ranges::any_of(world.state.town.region.convoys, [](const Convoy& convoy) { return convoy.vessels > 0; });
    const Worth mostOfOne = 400 + Worth{std::min(population(world), 1000)} * (hasVessels ? 4 : 10);
    std::vector<std::pair<int, GoodKind>> byPrice;
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        int total = 0;
        for (const NeighbourKind sender : senders)
            total += needs.surplus[good] > 0 ? quoteOf(world, sender, good).paidNow() : 0;
        if (total > 0)
            byPrice.emplace_back(-total, good);
    }
    std::ranges::sort(byPrice);
    PerGood<int> offers{std::vector<int>(rules.goods.size())};
    Worth room = 5 * mostOfOne;
    for (const auto& [price, good] : byPrice) {
        const int loads =
            setAsideForTrade(world, good) - owedAtDock(world, good) - world.state.town.policies[good].offer;
        const Worth most = std::min(mostOfOne, room) / rules[good].value;
        offers[good] = static_cast<int>(std::clamp<Worth>(needs.surplus[good] - loads, 0, most));
        room -= Worth{offers[good]} * rules[good].value;
    }
    return offers;
}

/// A boat brings what is on order even if its own people have none to spare, but a standing order pays any price. So
/// it orders only a little, of what the town needs and no boat would otherwise bring.
PerGood<int> standingOrdersFor(const World& world, const TradeNeeds& needs)
{
    const Rules& rules = *world.rules;
    const std::vector<NeighbourKind> senders = sendersOfBoats(world);
    const Worth mostOfOne = 100 + 2 * Worth{population(world)};
    PerGood<int> levels{std::vector<int>(rules.goods.size())};
    for (const auto& [goods, pressing, highestPrice] : needs.purchases) {
        const GoodRule& rule = rules[goods.good];
        const auto sparesIt = [&, good = goods.good](NeighbourKind sender) {
            return sender && amountOf(rules[sender].spares, good) > 0;
        };
        const bool hasNoOtherWay =
            (world.state.town.accounts[goods.good].made == 0 || world.derived.stored[goods.good] == 0) &&
            std::ranges::none_of(senders, sparesIt);
        if (rule.use == Use::Food || !(pressing == Pressing::Dire || (pressing == Pressing::Needed && hasNoOtherWay)))
            continue;
        const Worth most = std::min<Worth>(mostOfOne / rule.value + 1, goods.amount);
        levels[goods.good] = static_cast<int>(std::min<Worth>(world.derived.stored[goods.good] + most, mostTraded));
    }
    return levels;
}

/// So that the settings are not revised for every good that is made or used.
bool differsMuch(int present, int wanted, int value)
{
    constexpr Worth trifle = 40;
    const Worth change = std::abs(wanted - present);
    return change > 0 && (wanted == 0 || (change * value >= trifle && change * 3 > present));
}

} // namespace

Orders onTrade(const World& world)
{
    if (!merchantsDock(world) && !anyoneServes(world, Facility::Trade))
        return {};
    const TradeNeeds needs = tradeNeedsOf(world);
    if (merchantsDock(world))
        return buyFromTheBoat(world, needs);
    const PerGood<int> offers = offersFor(world, needs);
    const PerGood<int> levels = standingOrdersFor(world, needs);
    Orders orders;
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        const Policy& policy = world.state.town.policies[good];
        if (differsMuch(policy.offer, offers[good], rule.value))
            orders.emplace_back(orders::SetOffer{good, offers[good]});
        if (differsMuch(policy.buyUpTo, levels[good], rule.value))
            orders.emplace_back(orders::SetStandingOrder{good, levels[good]});
    }
    return orders;
}

} // namespace steading::advice
