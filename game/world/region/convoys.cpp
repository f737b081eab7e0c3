#include "game/world/region/convoys.h"

#include "game/world/queries.h"
#include "game/world/region/neighbours.h"

namespace steading {
namespace {

/// It waits for its whole load, and after some months makes do: a route with a quarter, and an errand with any.
bool isLoaded(const World& world, const Convoy& convoy)
{
    const Rules& rules = *world.rules;
    std::int64_t wanted = 0;
    for (const Goods& goods : convoy.next().sell)
        wanted += std::int64_t{loadOf(world, convoy, goods.good)} * rules[goods.good].weight;
    const std::int64_t ready = weightOf(rules, readyLoadOf(world, convoy));
    const bool overdue = world.state.tick - convoy.since >= rules.region.loadingMonths * ticksPerMonth;
    return ready > 0 && (ready == wanted || (overdue && (convoy.errand.to || 4 * ready >= wanted)));
}

/// What its own people are carrying to the stores counts too, or it would set out again for the same goods.
bool hasEnough(const World& world, const Convoy& convoy, GoodKind good)
{
    std::int64_t stock = world.derived.stored[good];
    for (const CitizenId id : tallyOf(world, convoy.yard).staff)
        if (const Load load = world.state.citizens[id].load; load.good == good)
            stock += load.amount;
    return stock >= targetOf(world, good);
}

} // namespace

const Convoy* convoyOf(const World& world, BuildingId yard)
{
    const std::vector<Convoy>& convoys = world.state.town.region.convoys;
    const auto found = std::ranges::find(convoys, yard, &Convoy::yard);
    return found != convoys.end() ? &*found : nullptr;
}

std::vector<BuildingId> yardsOf(const World& world)
{
    std::vector<BuildingId> yards;
    for (const BuildingRule& rule : world.rules->buildings)
        if (rule.vessel)
            std::ranges::copy_if(buildingsOf(world, world.rules->buildings.kindOf(rule)), std::back_inserter(yards),
                                 [&](BuildingId id) { return world.state.buildings[id].inUse(); });
    return yards;
}

Ticks journeyOf(const World& world, VesselKind vessel, NeighbourKind to)
{
    const VesselRule& rule = (*world.rules)[vessel];
    return (*world.rules)[to].journey[indexOf(rule.passage)] *
           (allHold(world, rule.shortCut) ? rule.shortCutTime : 100) / 100;
}

std::int64_t holdOf(const Rules& rules, const Convoy& convoy)
{
    return std::int64_t{convoy.vessels} * rules[convoy.vessel].hold;
}

std::int64_t weightOf(const Rules& rules, const std::vector<Goods>& goods)
{
    std::int64_t weight = 0;
    for (const auto& [good, amount] : goods)
        weight += std::int64_t{amount} * rules[good].weight;
    return weight;
}

std::vector<Goods> cargoOf(const Convoy& convoy)
{
    std::vector<Goods> cargo;
    for (const auto& [good, amount] : convoy.cargo)
        cargo.push_back({good, amount});
    return cargo;
}

int loadOf(const World& world, const Convoy& convoy, GoodKind good)
{
    const std::vector<Goods>& load = convoy.next().sell;
    const int ordered = amountOf(load, good);
    if (ordered == 0 || isShortOf(world, good))
        return 0;
    const std::int64_t weight = weightOf(*world.rules, load);
    return static_cast<int>(ordered * std::min(holdOf(*world.rules, convoy), weight) / weight);
}

std::vector<Goods> readyLoadOf(const World& world, const Convoy& convoy)
{
    std::vector<Goods> ready;
    for (const Goods& goods : convoy.next().sell)
        if (const int amount = std::min(loadOf(world, convoy, goods.good), available(world, convoy.yard, goods.good)))
            ready.push_back({goods.good, amount});
    return ready;
}

std::vector<Goods> shoppingListOf(const World& world, const Convoy& convoy)
{
    std::vector<Goods> list = convoy.next().buy;
    if (!convoy.errand.to)
        std::erase_if(list, [&](const Goods& goods) { return hasEnough(world, convoy, goods.good); });
    return list;
}

bool needsMaterials(const VesselRule& vessel, const Convoy* convoy)
{
    return !convoy || (convoy->vessels < vessel.most && convoy->workDone == 0);
}

ConvoyDelay delayOf(const World& world, const Convoy& convoy)
{
    const Building* yard = world.state.buildings.find(convoy.yard);
    const Venture& next = convoy.next();
    if (convoy.vessels == 0)
        return ConvoyDelay::NoVessels;
    if (!next.to)
        return ConvoyDelay::NoOrders;
    if (!yard || yard->isSite() || yard->paused)
        return ConvoyDelay::Paused;
    if (tallyOf(world, convoy.yard).staff.empty())
        return ConvoyDelay::NoCrew;
    if (!isKnown(world, next.to) || !isMarketOpen(world, next.to))
        return ConvoyDelay::MarketClosed;
    const Contract& contract = neighbourOf(world, next.to).contract;
    const bool delivers = contract.accepted && amountOf(next.sell, contract.asked.good) > 0;
    if (!convoy.errand.to && !delivers && shoppingListOf(world, convoy).empty())
        return ConvoyDelay::TargetsMet;
    return isLoaded(world, convoy) ? ConvoyDelay::None : ConvoyDelay::Loading;
}

} // namespace steading
