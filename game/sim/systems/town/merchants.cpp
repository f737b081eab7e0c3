#include "game/sim/systems/town/merchants.h"

#include "game/rules/waterways.h"
#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/systems/buildings/farms/pastures.h"
#include "game/sim/systems/region/bargains.h"
#include "game/sim/systems/region/contracts.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"
#include "game/world/region/neighbours.h"
#include "game/world/region/prices.h"
#include "game/world/region/trade_stock.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

constexpr Ticks ticksPerRiverCell = 24;
constexpr Ticks stay = 2 * ticksPerMonth;
constexpr int kindsOfWare = 7;

void beginVoyage(World& world, Voyage voyage, Ticks length)
{
    Merchant& merchant = world.state.town.merchant;
    merchant.voyage = voyage;
    merchant.since = world.state.tick;
    merchant.until = world.state.tick + length;
}

BuildingId staffedDock(const World& world)
{
    return buildingsIn(world, BuildingRole::Service)
        .nearest(world.state.town.centre, acrossTheMap(world), [&](BuildingId id) {
            return (*world.rules)[world.state.buildings[id].kind].provides == Facility::Trade &&
                   !tallyOf(world, id).staff.empty();
        });
}

/// One that comes for a contract's goods, the soonest due first; or else any, the better disposed the likelier.
NeighbourKind drawSender(World& world)
{
    constexpr int leastShare = 20;
    NeighbourKind drawn;
    NeighbourKind collector;
    int total = 0;
    for (const NeighbourKind kind : sendersOfBoats(world)) {
        if (!kind || !isMarketOpen(world, kind))
            continue;
        const Neighbour& neighbour = neighbourOf(world, kind);
        total += leastShare + neighbour.regard;
        if (world.state.random.visitors.chance(leastShare + neighbour.regard, total))
            drawn = kind;
        if (neighbour.contract.accepted &&
            (!collector || neighbour.contract.due < neighbourOf(world, collector).contract.due))
            collector = kind;
    }
    return collector ? collector : drawn;
}

/// A stranger brings anything by chance. A neighbour brings its spares, and by chance those of the others.
bool isBrought(World& world, NeighbourKind from, GoodKind good)
{
    const Rules& rules = *world.rules;
    const bool byChance = world.state.random.visitors.chance(kindsOfWare, std::ssize(rules.goods));
    const auto spares = [&](NeighbourKind kind) { return amountOf(rules[kind].spares, good) > 0; };
    if (world.state.town.policies[good].buyUpTo > 0 || (from && spares(from)))
        return true;
    return byChance && (!from || std::ranges::any_of(knownNeighbours(world), spares));
}

/// A neighbour knows which breeds the town lacks.
LivestockKind drawAnimals(World& world, NeighbourKind from)
{
    std::vector<LivestockKind> breeds;
    for (const LivestockRule& rule : world.rules->livestock)
        breeds.push_back(world.rules->livestock.kindOf(rule));
    const auto isKept = [&](LivestockKind kind) { return keepsAnimals(world, kind); };
    if (from && !std::ranges::all_of(breeds, isKept))
        std::erase_if(breeds, isKept);
    if (breeds.empty())
        return {};
    return breeds[static_cast<std::size_t>(world.state.random.visitors.below(static_cast<int>(breeds.size())))];
}

void loadBoat(World& world, Merchant& merchant)
{
    const Rules& rules = *world.rules;
    RandomStream& random = world.state.random.visitors;
    const int worth = 300 + 6 * std::min(population(world), 1000);
    merchant.from = drawSender(world);
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        const int lot =
            isBrought(world, merchant.from, good) ? worth * random.between(50, 150) / (100 * rule.value) : 0;
        merchant.wares[good] =
            static_cast<std::uint16_t>(merchant.from ? std::min(lot, stockAt(world, merchant.from, good)) : lot);
    }
    merchant.seed = {};
    int unknown = 0;
    for (const CropRule& crop : rules.crops)
        if (!world.state.town.seeds[rules.crops.kindOf(crop)] && random.chance(1, ++unknown))
            merchant.seed = rules.crops.kindOf(crop);
    merchant.animals = drawAnimals(world, merchant.from);
    merchant.pairs = static_cast<std::uint16_t>(merchant.animals ? rules.town.merchantPairs : 0);
}

void collectOnContract(World& world)
{
    const NeighbourKind from = world.state.town.merchant.from;
    if (!from || !neighbourOf(world, from).contract.accepted)
        return;
    const BuildingId dock = merchantsDock(world);
    const Contract& contract = neighbourOf(world, from).contract;
    const GoodKind good = contract.asked.good;
    const int amount = std::min(contract.owed(good), available(world, dock, good));
    if (amount == 0)
        return;
    changeStock(world, dock, good, -amount);
    if (const std::optional<Goods> payment = deliverOnContract(world, from, amount))
        changeStock(world, dock, payment->good, payment->amount);
}

void fillStandingOrders(World& world)
{
    const Town& town = world.state.town;
    for (std::size_t i = 0; i < world.rules->goods.size(); ++i) {
        const GoodKind good = GoodKind::of(i);
        if (town.policies[good].offer > 0)
            continue;
        // As much of it as can be paid for, found by halving.
        int amount = std::min<int>(town.policies[good].buyUpTo - world.derived.stored[good], town.merchant.wares[good]);
        if (amount > 1 && !paymentFor(world, merchantsPrice(world, {good, 1}), {}))
            continue;
        for (; amount > 0; amount /= 2) {
            if (const auto payment = paymentFor(world, merchantsPrice(world, {good, amount}), {})) {
                pay(world, *payment);
                unload(world, {good, amount});
                break;
            }
        }
    }
}

/// However far the lever is down, it is not so long that it would outlast what moved the lever by years.
Ticks drawAbsence(World& world)
{
    constexpr int leastOften = 40;
    const Ticks usual = world.rules->town.merchantMonths * ticksPerMonth;
    return usual * world.state.random.visitors.between(60, 140) /
           std::max(percentOf(world, Lever::Merchants), leastOften);
}

void castOff(World& world)
{
    Merchant& merchant = world.state.town.merchant;
    announce(world, EventKind::MerchantLeft);
    beginVoyage(world, Voyage::Leaving, BoatWay(world.rules->ground, merchant.berth).stepsOut() * ticksPerRiverCell);
}

} // namespace

void updateMerchant(World& world)
{
    Merchant& merchant = world.state.town.merchant;
    const bool due = world.state.tick >= merchant.until;
    if (merchant.voyage == Voyage::Moored && !due && merchantsDock(world) && isMarketOpen(world, merchant.from)) {
        collectOnContract(world);
        if (world.state.tick.value % (30 * ticksPerSecond) == 0)
            fillStandingOrders(world);
    } else if (merchant.voyage == Voyage::Moored) {
        castOff(world);
    } else if (due && merchant.voyage == Voyage::Coming) {
        beginVoyage(world, Voyage::Moored, stay);
        if (const BuildingId dock = merchantsDock(world))
            announce(world, EventKind::MerchantArrived, dock).neighbour = merchant.from;
    } else if (due && merchant.voyage == Voyage::Leaving) {
        merchant = {.wares = {std::vector<std::uint16_t>(world.rules->goods.size())}};
        beginVoyage(world, Voyage::Away, drawAbsence(world));
    } else if (due) {
        beginVoyage(world, Voyage::Away, ticksPerMonth);
        if (const BuildingId dock = staffedDock(world); dock && anyBoatWouldCome(world))
            sendMerchant(world, dock);
    }
}

void sendMerchant(World& world, BuildingId dock)
{
    const std::optional<Berth> berth = berthNear(world.rules->ground, world.state.buildings[dock].area.centre());
    if (!berth)
        return;
    Merchant& merchant = world.state.town.merchant;
    merchant.dock = dock;
    merchant.berth = *berth;
    loadBoat(world, merchant);
    beginVoyage(world, Voyage::Coming, BoatWay(world.rules->ground, *berth).stepsIn() * ticksPerRiverCell);
}

BuildingId merchantsDock(const World& world)
{
    const Merchant& merchant = world.state.town.merchant;
    const Building* dock = world.state.buildings.find(merchant.dock);
    return merchant.voyage == Voyage::Moored && dock && dock->inUse() ? merchant.dock : BuildingId{};
}

Worth merchantsPrice(const World& world, Goods goods)
{
    return quoteOf(world, world.state.town.merchant.from, goods.good).cost(goods.amount);
}

std::vector<Goods> purseAtDock(const World& world, GoodKind payWith)
{
    const BuildingId dock = merchantsDock(world);
    std::vector<Goods> purse;
    for (const auto& [good, held] : stockOf(world, dock)) {
        const int amount = available(world, dock, good) - (payWith ? 0 : owedAtDock(world, good));
        if (amount > 0 && (payWith ? good == payWith : world.state.town.policies[good].offer > 0))
            purse.push_back({good, amount});
    }
    return purse;
}

std::optional<std::vector<Goods>> paymentFor(const World& world, Worth price, GoodKind payWith)
{
    return paymentFrom(tendersOf(world, world.state.town.merchant.from, purseAtDock(world, payWith)), price);
}

void pay(World& world, const std::vector<Goods>& payment)
{
    for (const Goods& goods : payment) {
        changeStock(world, merchantsDock(world), goods.good, -goods.amount);
        recordSale(world, world.state.town.merchant.from, goods);
    }
}

void unload(World& world, Goods goods)
{
    addSaturating(world.state.town.merchant.wares[goods.good], -goods.amount, 0xFFFF);
    recordPurchase(world, world.state.town.merchant.from, goods);
    changeStock(world, merchantsDock(world), goods.good, goods.amount);
    Event& event = announce(world, EventKind::Bought, merchantsDock(world));
    event.good = goods.good;
    event.amount = goods.amount;
}

} // namespace steading
