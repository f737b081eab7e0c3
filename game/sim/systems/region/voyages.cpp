#include "game/sim/systems/region/voyages.h"

#include "game/sim/events.h"
#include "game/sim/systems/region/bargains.h"
#include "game/sim/systems/region/contracts.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"
#include "game/world/region/convoys.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/prices.h"

#include <limits>

namespace steading {
namespace {

Event& announceConvoy(World& world, EventKind kind, const Convoy& convoy)
{
    Event& event =
        world.state.buildings.contains(convoy.yard) ? announce(world, kind, convoy.yard) : announce(world, kind);
    event.neighbour = convoy.voyage.to;
    event.vessel = convoy.vessel;
    return event;
}

/// What would not fit the count is recorded as lost.
void addToCargo(World& world, Convoy& convoy, Goods goods)
{
    const int fits = std::min(goods.amount, std::numeric_limits<std::uint16_t>::max() - convoy.cargo[goods.good]);
    accountOf(world, goods.good).lost += goods.amount - fits;
    convoy.cargo.add(goods.good, fits);
}

void beginStage(const World& world, Convoy& convoy, ConvoyStage stage)
{
    convoy.stage = stage;
    convoy.since = world.state.tick;
    convoy.until = world.state.tick + journeyOf(world, convoy.vessel, convoy.voyage.to);
}

void launchIfBuilt(World& world, Convoy& convoy)
{
    const VesselRule& vessel = (*world.rules)[convoy.vessel];
    if (convoy.workDone == 0 || convoy.workDone < vessel.work || convoy.vessels >= vessel.most)
        return;
    convoy.workDone = 0;
    if (convoy.vessels++ == 0)
        convoy.since = world.state.tick;
    announceConvoy(world, EventKind::VesselLaunched, convoy);
}

void setOut(World& world, Convoy& convoy)
{
    convoy.voyage = {convoy.next().to, readyLoadOf(world, convoy), shoppingListOf(world, convoy)};
    convoy.errand = {};
    for (const Goods& goods : convoy.voyage.sell) {
        changeStock(world, convoy.yard, goods.good, -goods.amount);
        addToCargo(world, convoy, goods);
    }
    beginStage(world, convoy, ConvoyStage::Outward);
    announceConvoy(world, EventKind::ConvoyLeft, convoy);
}

void runTheRisk(World& world, Convoy& convoy)
{
    if (!world.state.random.region.chance(riskOf(world, convoy.voyage.to), 100))
        return;
    for (const auto& [good, amount] : cargoOf(convoy)) {
        const int lost = (amount + convoy.vessels - 1) / convoy.vessels;
        convoy.cargo.add(good, -lost);
        accountOf(world, good).lost += lost;
    }
    --convoy.vessels;
    announceConvoy(world, EventKind::VesselLost, convoy);
}

/// Buys as much of one item of the list as they have, as the load pays for, and as there is room to bring home.
void buyForConvoy(World& world, Convoy& convoy, Goods wanted)
{
    const Rules& rules = *world.rules;
    const NeighbourKind market = convoy.voyage.to;
    std::vector<Goods> load = convoy.voyage.sell;
    for (Goods& goods : load)
        goods.amount = std::min(goods.amount, convoy.cargo[goods.good]);
    const std::vector<Tender> purse = tendersOf(world, market, load);
    const Quote quote = quoteOf(world, market, wanted.good);
    const std::int64_t room = holdOf(rules, convoy) - weightOf(rules, cargoOf(convoy));
    int amount = quote.mostFor(proceedsOf(purse), std::min(wanted.amount, sparesAt(world, market, wanted.good)));
    // Buying less also sells less, and so frees less room.
    for (; amount > 0; amount -= amount / 32 + 1) {
        const std::optional<std::vector<Goods>> payment = paymentFrom(purse, quote.cost(amount));
        if (!payment || std::int64_t{amount} * rules[wanted.good].weight > room + weightOf(rules, *payment))
            continue;
        for (const Goods& goods : *payment) {
            convoy.cargo.add(goods.good, -goods.amount);
            recordSale(world, market, goods);
        }
        recordPurchase(world, market, {wanted.good, amount});
        addToCargo(world, convoy, {wanted.good, amount});
        return;
    }
}

void tradeCargo(World& world, Convoy& convoy)
{
    const NeighbourKind market = convoy.voyage.to;
    const Contract& contract = neighbourOf(world, market).contract;
    const GoodKind asked = contract.asked.good;
    if (const int amount = std::min(contract.owed(asked), convoy.cargo[asked]); amount > 0) {
        convoy.cargo.add(asked, -amount);
        if (const std::optional<Goods> payment = deliverOnContract(world, market, amount))
            addToCargo(world, convoy, *payment);
    }
    if (isMarketOpen(world, market))
        for (const Goods& wanted : convoy.voyage.buy)
            buyForConvoy(world, convoy, wanted);
}

/// Of what it did not leave with, the goods of most worth.
Goods bestOfCargo(const Rules& rules, const Convoy& convoy)
{
    const auto worthOf = [&](Goods goods) { return goods.good ? Worth{goods.amount} * rules[goods.good].value : 0; };
    Goods best;
    for (const Goods& goods : cargoOf(convoy))
        if (amountOf(convoy.voyage.sell, goods.good) == 0 && worthOf(goods) > worthOf(best))
            best = goods;
    return best;
}

void comeHome(World& world, Convoy& convoy)
{
    const Goods best = bestOfCargo(*world.rules, convoy);
    Event& event = announceConvoy(world, EventKind::ConvoyReturned, convoy);
    event.good = best.good;
    event.amount = best.amount;
    addToCount(world.state.town.region.voyages);
    const Building* yard = world.state.buildings.find(convoy.yard);
    for (const auto& [good, amount] : std::exchange(convoy.cargo, {})) {
        if (yard && yard->inUse())
            changeStock(world, convoy.yard, good, amount);
        else
            dropGoods(world, world.state.town.centre, {good, amount});
    }
    if (world.state.random.region.chance(convoy.vessels, (*world.rules)[convoy.vessel].voyages)) {
        --convoy.vessels;
        announceConvoy(world, EventKind::VesselRetired, convoy);
    }
}

void endStage(World& world, Convoy& convoy)
{
    runTheRisk(world, convoy);
    if (convoy.vessels > 0 && convoy.stage == ConvoyStage::Outward) {
        tradeCargo(world, convoy);
        beginStage(world, convoy, ConvoyStage::Homeward);
        return;
    }
    if (convoy.vessels > 0)
        comeHome(world, convoy);
    beginStage(world, convoy, ConvoyStage::Home);
    convoy.voyage = {};
}

} // namespace

void updateConvoys(World& world)
{
    std::vector<Convoy>& convoys = world.state.town.region.convoys;
    std::erase_if(convoys, [&](const Convoy& convoy) {
        const Building* yard = world.state.buildings.find(convoy.yard);
        return convoy.stage == ConvoyStage::Home && (!yard || (*world.rules)[yard->kind].vessel != convoy.vessel);
    });
    // Judging a load is too costly to do every second.
    const bool mayLeaveNow = world.state.tick.value % (10 * ticksPerSecond) == 0;
    for (Convoy& convoy : convoys) {
        if (convoy.stage == ConvoyStage::Home) {
            launchIfBuilt(world, convoy);
            if (mayLeaveNow && delayOf(world, convoy) == ConvoyDelay::None)
                setOut(world, convoy);
        } else if (convoy.until <= world.state.tick) {
            endStage(world, convoy);
        }
    }
}

Convoy& convoyAt(World& world, BuildingId yard)
{
    std::vector<Convoy>& convoys = world.state.town.region.convoys;
    if (const auto found = std::ranges::find(convoys, yard, &Convoy::yard); found != convoys.end())
        return *found;
    return convoys.emplace_back(
        Convoy{.yard = yard, .vessel = (*world.rules)[world.state.buildings[yard].kind].vessel});
}

void addWorkOnVessel(World& world, BuildingId yard, Ticks work)
{
    Convoy& convoy = convoyAt(world, yard);
    const VesselRule& vessel = (*world.rules)[convoy.vessel];
    if (convoy.workDone == 0) {
        const auto isThere = [&](const Goods& goods) { return available(world, yard, goods.good) >= goods.amount; };
        if (!needsMaterials(vessel, &convoy) || !std::ranges::all_of(vessel.cost, isThere))
            return;
        for (const Goods& goods : vessel.cost)
            useStock(world, yard, goods, FlowType::Built);
    }
    convoy.workDone = static_cast<std::uint32_t>(std::max<Ticks>(std::min(convoy.workDone + work, vessel.work), 1));
}

} // namespace steading
