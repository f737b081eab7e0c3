#include "game/sim/systems/town/merchants.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"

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

/// Whatever the town has a standing order for, and some things by chance.
void loadBoat(World& world, Merchant& merchant)
{
    const Rules& rules = *world.rules;
    RandomStream& random = world.state.random.visitors;
    const int worth = 300 + 6 * std::min(population(world), 1000);
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        const bool brought =
            random.chance(kindsOfWare, std::ssize(rules.goods)) || world.state.town.policies[good].buyUpTo > 0;
        merchant.wares[good] =
            static_cast<std::uint16_t>(brought ? worth * random.between(50, 150) / (100 * rule.value) : 0);
    }
    merchant.seed = {};
    int unknown = 0;
    for (const CropRule& crop : rules.crops)
        if (!world.state.town.seeds[rules.crops.kindOf(crop)] && random.chance(1, ++unknown))
            merchant.seed = rules.crops.kindOf(crop);
    const auto breeds = static_cast<int>(rules.livestock.size());
    merchant.animals =
        breeds > 0 ? LivestockKind::of(static_cast<std::uint64_t>(random.below(breeds))) : LivestockKind{};
    merchant.pairs = static_cast<std::uint16_t>(merchant.animals ? rules.town.merchantPairs : 0);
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
        for (; amount > 0; amount /= 2) {
            if (const auto payment = paymentFor(world, priceOf(*world.rules, {good, amount}), {})) {
                pay(world, *payment);
                unload(world, {good, amount});
                break;
            }
        }
    }
}

void castOff(World& world)
{
    Merchant& merchant = world.state.town.merchant;
    announce(world, EventKind::MerchantLeft);
    beginVoyage(world, Voyage::Leaving, (std::ssize(world.rules->ground.river) - merchant.berth) * ticksPerRiverCell);
}

} // namespace

void updateMerchant(World& world)
{
    Merchant& merchant = world.state.town.merchant;
    const bool due = world.state.tick >= merchant.until;
    const Ticks between = world.rules->town.merchantMonths * ticksPerMonth;
    if (merchant.voyage == Voyage::Moored && !due && merchantsDock(world)) {
        if (world.state.tick.value % (30 * ticksPerSecond) == 0)
            fillStandingOrders(world);
    } else if (merchant.voyage == Voyage::Moored) {
        castOff(world);
    } else if (due && merchant.voyage == Voyage::Coming) {
        beginVoyage(world, Voyage::Moored, stay);
        if (const BuildingId dock = merchantsDock(world))
            announce(world, EventKind::MerchantArrived, dock);
    } else if (due && merchant.voyage == Voyage::Leaving) {
        merchant = {.wares = {std::vector<std::uint16_t>(world.rules->goods.size())}};
        beginVoyage(world, Voyage::Away, between * world.state.random.visitors.between(60, 140) / 100);
    } else if (due) {
        beginVoyage(world, Voyage::Away, ticksPerMonth);
        if (const BuildingId dock = staffedDock(world))
            sendMerchant(world, dock);
    }
}

void sendMerchant(World& world, BuildingId dock)
{
    const std::vector<Cell>& river = world.rules->ground.river;
    if (river.empty())
        return;
    Merchant& merchant = world.state.town.merchant;
    const Cell quay = world.state.buildings[dock].area.centre();
    merchant.dock = dock;
    merchant.berth = static_cast<std::uint32_t>(
        std::ranges::min_element(river, {}, [&](Cell cell) { return squaredDistance(cell, quay); }) - river.begin());
    loadBoat(world, merchant);
    beginVoyage(world, Voyage::Coming, merchant.berth * ticksPerRiverCell);
}

BuildingId merchantsDock(const World& world)
{
    const Merchant& merchant = world.state.town.merchant;
    const Building* dock = world.state.buildings.find(merchant.dock);
    return merchant.voyage == Voyage::Moored && dock && dock->inUse() ? merchant.dock : BuildingId{};
}

std::optional<std::vector<Goods>> paymentFor(const World& world, int price, GoodKind payWith)
{
    std::vector<Goods> payment;
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        if (price <= 0 || (payWith ? good != payWith : world.state.town.policies[good].offer == 0))
            continue;
        if (const int amount =
                std::min(available(world, merchantsDock(world), good), (price + rule.value - 1) / rule.value)) {
            payment.push_back({good, amount});
            price -= amount * rule.value;
        }
    }
    return price <= 0 ? std::optional(payment) : std::nullopt;
}

void pay(World& world, const std::vector<Goods>& payment)
{
    for (const Goods& goods : payment) {
        changeStock(world, merchantsDock(world), goods.good, -goods.amount);
        accountOf(world, goods.good).sold += goods.amount;
    }
}

void unload(World& world, Goods goods)
{
    addSaturating(world.state.town.merchant.wares[goods.good], -goods.amount, 0xFFFF);
    accountOf(world, goods.good).brought += goods.amount;
    changeStock(world, merchantsDock(world), goods.good, goods.amount);
    Event& event = announce(world, EventKind::Bought, merchantsDock(world));
    event.good = goods.good;
    event.amount = goods.amount;
}

} // namespace steading
