// Where the town's convoys go and with what, and which contracts it takes.
#include "game/steward/advice.h"
#include "game/steward/trade/deals.h"
#include "game/world/region/convoys.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/prices.h"
#include "game/world/region/trade_stock.h"

namespace steading::advice {
namespace {

bool canGoTo(const World& world, const Convoy& convoy, NeighbourKind neighbour)
{
    return convoy.vessels > 0 && (*world.rules)[neighbour].isReachedBy((*world.rules)[convoy.vessel].passage) &&
           isMarketOpen(world, neighbour);
}

/// The surplus that neither the dock nor another yard has been given.
std::vector<Goods> purseOf(const World& world, const TradeNeeds& needs, const Convoy& convoy)
{
    std::vector<Goods> purse;
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        const int given = setAsideForTrade(world, good) - owedAtDock(world, good) - loadOf(world, convoy, good);
        if (needs.surplus[good] > given)
            purse.push_back({good, needs.surplus[good] - given});
    }
    return purse;
}

Deal dealAt(const World& world, const TradeNeeds& needs, NeighbourKind neighbour, std::vector<Goods> purse,
            std::int64_t hold)
{
    constexpr int margin = 12;
    const auto forSale = [&](GoodKind good) { return sparesAt(world, neighbour, good); };
    Deal deal = bestDeal(world, needs, {neighbour, forSale, std::move(purse), hold, margin});
    // Small change is not worth a walk to the stores, and the margin covers it.
    const Worth trifle = worthOf(*world.rules, deal.sell) / 50;
    const auto isTrifle = [&](const Goods& goods) { return worthOf(*world.rules, {goods}) < trifle; };
    if (!std::ranges::all_of(deal.sell, isTrifle))
        std::erase_if(deal.sell, isTrifle);
    return deal;
}

/// What a contract asks for that no boat will fetch and no convoy is taking.
Goods leftToCarry(const World& world, NeighbourKind neighbour)
{
    const Contract& contract = neighbourOf(world, neighbour).contract;
    if (!contract.accepted || sendsBoats(world, neighbour))
        return {};
    const GoodKind good = contract.asked.good;
    return {good, contract.owed(good) - boundFor(world, neighbour, good)};
}

/// A contract's goods, and an ordinary trade in whatever room they leave.
Orders toDeliver(const World& world, const TradeNeeds& needs, const Convoy& convoy, Cell yard)
{
    const Rules& rules = *world.rules;
    for (const NeighbourKind neighbour : knownNeighbours(world)) {
        const Goods owed = leftToCarry(world, neighbour);
        if (owed.amount <= 0 || !canGoTo(world, convoy, neighbour) || world.derived.stored[owed.good] == 0)
            continue;
        const std::int64_t room = std::max<std::int64_t>(holdOf(rules, convoy) - weightOf(rules, {owed}), 0);
        const auto isOwed = [&](const Goods& goods) { return goods.good == owed.good; };
        std::vector<Goods> purse = purseOf(world, needs, convoy);
        std::erase_if(purse, isOwed);
        Deal deal = dealAt(world, needs, neighbour, std::move(purse), room);
        std::erase_if(deal.buy, isOwed);
        deal.sell.push_back(owed);
        return {orders::SendConvoy{yard, neighbour, deal.sell, deal.buy}};
    }
    return {};
}

/// The voyage that brings most for its time and its risk. The present route has a head start, so that it is not given
/// up for a trifle.
Venture bestVenture(const World& world, const TradeNeeds& needs, const Convoy& convoy)
{
    const Worth leastMerit = 200 + 2 * Worth{std::min(population(world), 400)};
    const std::vector<Goods> purse = purseOf(world, needs, convoy);
    Venture best;
    Worth bestRate = 0;
    for (const NeighbourKind neighbour : knownNeighbours(world)) {
        if (!canGoTo(world, convoy, neighbour))
            continue;
        Deal deal = dealAt(world, needs, neighbour, purse, holdOf(*world.rules, convoy));
        const int liking = (neighbour == convoy.route.to ? 125 : 100) - 4 * riskOf(world, neighbour);
        const Worth rate =
            deal.merit * liking * ticksPerMonth / (journeyOf(world, convoy.vessel, neighbour) + ticksPerMonth);
        if (deal.merit >= leastMerit && rate > bestRate) {
            bestRate = rate;
            best = {neighbour, std::move(deal.sell), std::move(deal.buy)};
        }
    }
    return best;
}

/// Whether more than a third of either list, by value, is not in the other.
bool listsDifferMuch(const Rules& rules, const std::vector<Goods>& one, const std::vector<Goods>& other)
{
    Worth shared = 0;
    for (const auto& [good, amount] : one)
        shared += Worth{std::min(amount, amountOf(other, good))} * rules[good].value;
    return 3 * shared < 2 * std::max(worthOf(rules, one), worthOf(rules, other));
}

Orders onConvoy(const World& world, const TradeNeeds& needs, const Convoy& convoy, Cell yard)
{
    const Rules& rules = *world.rules;
    const bool isHome = convoy.stage == ConvoyStage::Home;
    const bool isOverdue = isHome && world.state.tick - convoy.since > (rules.region.loadingMonths + 1) * ticksPerMonth;
    if (convoy.errand.to)
        return isOverdue ? Orders{orders::SendConvoy{yard}} : Orders{};
    if (Orders orders = toDeliver(world, needs, convoy, yard); !orders.empty())
        return orders;
    if (isHome && !isOverdue && delayOf(world, convoy) == ConvoyDelay::Loading)
        return {};
    const Venture best = bestVenture(world, needs, convoy);
    // A route would leave out what has met its target.
    if (isHome && std::ranges::any_of(best.buy, [&](const Goods& goods) { return targetMet(world, goods.good); }))
        return {orders::SendConvoy{yard, best.to, best.sell, best.buy}};
    if (best.to != convoy.route.to || listsDifferMuch(rules, best.sell, convoy.route.sell) ||
        listsDifferMuch(rules, best.buy, convoy.route.buy))
        return {orders::SetTradeRoute{yard, best.to, best.sell, best.buy}};
    return {};
}

/// Whether there is time to gather the goods and get them there, with some to spare.
bool canDeliverInTime(const World& world, NeighbourKind neighbour)
{
    const Rules& rules = *world.rules;
    const Contract& contract = neighbourOf(world, neighbour).contract;
    const Ticks left = contract.due - world.state.tick;
    if (sendsBoats(world, neighbour)) {
        // Boats come one at a time, for one contract after another.
        const auto isFetchedToo = [&](NeighbourKind other) {
            return other && neighbourOf(world, other).contract.accepted;
        };
        const Ticks visit = (rules.town.merchantMonths * 3 / 2 + 3) * ticksPerMonth;
        return anyoneServes(world, Facility::Trade) &&
               left >= visit * (1 + std::ranges::count_if(sendersOfBoats(world), isFetchedToo));
    }
    return std::ranges::any_of(world.state.town.region.convoys, [&](const Convoy& convoy) {
        if (!canGoTo(world, convoy, neighbour))
            return false;
        const Ticks voyage =
            2 * journeyOf(world, convoy.vessel, neighbour) + rules.region.loadingMonths * ticksPerMonth;
        return left >= voyage * (2 + weightOf(rules, {contract.asked}) / holdOf(rules, convoy));
    });
}

/// Of what it asks, between now and when it is due, at the pace that the town has kept since its founding.
std::int64_t madeBy(const World& world, const Contract& contract)
{
    const std::int64_t months = std::max<std::int64_t>(world.state.tick.value / ticksPerMonth, monthsPerYear);
    return world.state.town.accounts[contract.asked.good].made / months *
           ((contract.due - world.state.tick) / ticksPerMonth);
}

} // namespace

Orders onConvoys(const World& world)
{
    const std::vector<Convoy>& convoys = world.state.town.region.convoys;
    if (convoys.empty())
        return {};
    const TradeNeeds needs = tradeNeedsOf(world);
    // One at a time, since each takes from the same surplus.
    for (const Convoy& convoy : convoys)
        if (const Building* yard = world.state.buildings.find(convoy.yard); yard && convoy.vessels > 0)
            if (Orders orders = onConvoy(world, needs, convoy, yard->footprint.middleCell()); !orders.empty())
                return orders;
    return {};
}

Orders onContracts(const World& world)
{
    for (const NeighbourKind neighbour : knownNeighbours(world)) {
        const Contract& contract = neighbourOf(world, neighbour).contract;
        if (!contract.kind || contract.accepted || !canDeliverInTime(world, neighbour))
            continue;
        // A workshop makes up the rest, since what is owed raises its target.
        const int surplus = tradeNeedsOf(world).surplus[contract.asked.good];
        const bool isMadeToOrder = std::ranges::any_of(world.rules->recipes, [&](const RecipeRule& recipe) {
            return recipe.outputs.front().good == contract.asked.good;
        });
        if (isMadeToOrder
                ? std::max<std::int64_t>(surplus * 3, surplus + madeBy(world, contract) / 2) >= contract.asked.amount
                : surplus >= contract.asked.amount)
            return {orders::AnswerContract{neighbour, true}};
    }
    return {};
}

Orders onTheRegion(const World& world)
{
    Orders orders = onContracts(world);
    return orders.empty() ? onConvoys(world) : orders;
}

} // namespace steading::advice
