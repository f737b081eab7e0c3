#include "game/sim/systems/region/contracts.h"

#include "game/sim/events.h"
#include "game/sim/systems/region/bargains.h"
#include "game/sim/systems/region/neighbours.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/prices.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

Contract& contractWith(World& world, NeighbourKind neighbour)
{
    return world.state.town.region.neighbours[neighbour].contract;
}

void announceContract(World& world, EventKind kind, NeighbourKind neighbour, Goods goods)
{
    Event& event = announce(world, kind);
    event.neighbour = neighbour;
    event.good = goods.good;
    event.amount = goods.amount;
}

/// One of the goods, each as likely as its `weightOf`; none if they all weigh nothing.
template <class WeightOf>
GoodKind drawGood(World& world, const WeightOf& weightOf)
{
    GoodKind drawn;
    int total = 0;
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        const int weight = weightOf(good);
        total += weight;
        if (weight > 0 && world.state.random.region.chance(weight, total))
            drawn = good;
    }
    return drawn;
}

/// Mostly something that the town is known to make.
GoodKind drawAsked(World& world, const NeighbourRule& neighbour, const ContractRule& rule)
{
    constexpr int ifMade = 12;
    return drawGood(world, [&](GoodKind good) {
        const bool listed =
            rule.goods.empty() ? amountOf(neighbour.wants, good) > 0 : std::ranges::count(rule.goods, good) > 0;
        return !listed || amountOf(neighbour.spares, good) > 0 ? 0 : accountOf(world, good).made > 0 ? ifMade : 1;
    });
}

/// Mostly food, or something that the town has bought before.
GoodKind drawPayment(World& world, NeighbourKind neighbour)
{
    constexpr int ifWelcome = 6;
    return drawGood(world, [&](GoodKind good) {
        const bool welcome = (*world.rules)[good].use == Use::Food || world.state.town.region.bought[good] > 0;
        return sparesAt(world, neighbour, good) == 0 ? 0 : welcome ? ifWelcome : 1;
    });
}

Goods goodsWorth(const Rules& rules, GoodKind good, Worth worth)
{
    return {good, good ? static_cast<int>(std::min<Worth>(worth / rules[good].value, mostTraded)) : 0};
}

} // namespace

void rollForContract(World& world, NeighbourKind neighbour)
{
    const Neighbour& state = neighbourOf(world, neighbour);
    RandomStream& random = world.state.random.region;
    if (state.contract.kind || !isMarketOpen(world, neighbour) || !isWithinReach(world, neighbour))
        return;
    // Those in trouble are in more of a hurry.
    if (!random.chance(state.trouble ? 3 : 1, world.rules->region.contractMonths))
        return;
    ContractKind drawn;
    int total = 0;
    for (const ContractRule& rule : world.rules->contracts) {
        if (rule.share == 0 || !hasRank(world, rule.rank) || state.regard < rule.leastRegard ||
            (rule.trouble && rule.trouble != state.trouble))
            continue;
        total += rule.share;
        if (random.chance(rule.share, total))
            drawn = world.rules->contracts.kindOf(rule);
    }
    if (drawn)
        offerContract(world, neighbour, drawn);
}

void offerContract(World& world, NeighbourKind neighbour, ContractKind kind)
{
    const Rules& rules = *world.rules;
    const ContractRule& rule = rules[kind];
    const Worth usual = Worth{rule.worthPerHead} * std::clamp(population(world), 40, 1000);
    const Worth worth = usual * world.state.random.region.between(70, 130) / 100;
    const Goods asked = goodsWorth(rules, drawAsked(world, rules[neighbour], rule), worth);
    if (asked.amount == 0)
        return;
    const Worth paid = Worth{asked.amount} * rules[asked.good].value * rule.pays / 100;
    const Goods payment = goodsWorth(rules, drawPayment(world, neighbour), paid);
    if (payment.amount == 0)
        return;
    const Tick now = world.state.tick;
    contractWith(world,
                 neighbour) = {.kind = kind,
                               .asked = asked,
                               .payment = payment,
                               .answerBy = now + std::min(rules.region.answerMonths, rule.months) * ticksPerMonth,
                               .due = now + rule.months * ticksPerMonth};
    announceContract(world, EventKind::ContractOffered, neighbour, asked);
}

void declineContract(World& world, NeighbourKind neighbour)
{
    const Contract contract = std::exchange(contractWith(world, neighbour), {});
    if (!contract.accepted)
        return;
    changeRegard(world, neighbour, -(*world.rules)[contract.kind].forfeit);
    addToCount(world.state.town.region.contractsBroken);
    announceContract(world, EventKind::ContractBroken, neighbour, contract.asked);
}

void endLapsedContracts(World& world)
{
    for (const NeighbourRule& rule : world.rules->neighbours) {
        const NeighbourKind neighbour = world.rules->neighbours.kindOf(rule);
        if (const Contract& contract = contractWith(world, neighbour);
            contract.kind && (contract.accepted ? contract.due : contract.answerBy) <= world.state.tick)
            declineContract(world, neighbour);
    }
}

std::optional<Goods> deliverOnContract(World& world, NeighbourKind neighbour, int amount)
{
    Contract& open = contractWith(world, neighbour);
    accountOf(world, open.asked.good).sold += amount;
    open.delivered += amount;
    if (open.delivered < open.asked.amount)
        return std::nullopt;
    const Contract kept = std::exchange(open, {});
    const ContractRule& rule = (*world.rules)[kept.kind];
    changeRegard(world, neighbour, rule.regard);
    addRenown(world, rule.renown);
    addToCount(world.state.town.region.contractsKept);
    // It moves no price, and has earned its regard already.
    recordPurchase(world, {}, kept.payment);
    announceContract(world, EventKind::ContractKept, neighbour, kept.payment);
    return kept.payment;
}

} // namespace steading
