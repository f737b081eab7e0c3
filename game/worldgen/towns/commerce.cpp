#include "game/worldgen/towns/commerce.h"

#include "game/rules/products.h"
#include "game/sim/orders/orders.h"
#include "game/sim/systems/region/voyages.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"
#include "game/world/region/convoys.h"
#include "game/world/region/neighbours.h"
#include "game/world/town/progress.h"

#include <algorithm>

namespace steading {
namespace {

// Those that a mod has removed, or that the town does not make, are left out of both.
constexpr auto exports = std::to_array<std::string_view>(
    {"steel_tool", "iron_tool", "pottery", "iron", "ale", "brick", "dressed_stone", "plate", "bronze", "salt"});
/// What its own land gives too little of.
constexpr auto rawImports = std::to_array<std::string_view>({"log", "flax", "wool", "hide", "tallow", "wheat"});

std::vector<GoodKind> madeAmong(const Rules& rules, const Commerce& commerce, std::span<const std::string_view> keys)
{
    std::vector<GoodKind> goods;
    for (const std::string_view key : keys)
        if (const GoodKind good = rules.goods.find(key); good && commerce.made[good])
            goods.push_back(good);
    return goods;
}

std::vector<const BuildingRule*> kindsThatStand(const World& world)
{
    std::vector<const BuildingRule*> kinds;
    for (const BuildingRule& rule : world.rules->buildings)
        if (!buildingsOf(world, world.rules->buildings.kindOf(rule)).empty())
            kinds.push_back(&rule);
    return kinds;
}

bool isSupplied(const Commerce& commerce, const RecipeRule& recipe)
{
    return std::ranges::all_of(recipe.inputs,
                               [&](Goods input) { return commerce.made[input.good] || commerce.bought[input.good]; });
}

/// Follows the chains from the land upwards, until they give nothing more.
void followChains(const Rules& rules, std::span<const BuildingRule* const> kinds, Commerce& commerce)
{
    for (std::vector<Flag> before; before != commerce.made.values;) {
        before = commerce.made.values;
        for (const BuildingRule* kind : kinds)
            for (const RecipeKind recipe : kind->recipes)
                for (const Goods& output : rules[recipe].outputs)
                    commerce.made[output.good].value |= isSupplied(commerce, rules[recipe]);
    }
}

void buyUnlessMade(Commerce& commerce, GoodKind good)
{
    commerce.bought[good] = Flag{!commerce.made[good]};
}

/// A workplace that can follow none of its recipes is bought the inputs of its first.
void supplyWorkplaces(const Rules& rules, std::span<const BuildingRule* const> kinds, Commerce& commerce)
{
    std::vector<GoodKind> products;
    for (const BuildingRule* kind : kinds)
        std::ranges::copy(productsOf(rules, *kind), std::back_inserter(products));
    const auto canFollow = [&](RecipeKind recipe) { return isSupplied(commerce, rules[recipe]); };
    for (const BuildingRule* kind : kinds) {
        for (const Goods& material : kind->vessel ? rules[kind->vessel].cost : std::vector<Goods>())
            buyUnlessMade(commerce, material.good);
        if (kind->recipes.empty() || std::ranges::any_of(kind->recipes, canFollow))
            continue;
        // What another workplace would make comes once that one is supplied.
        for (const Goods& input : rules[kind->recipes.front()].inputs)
            if (std::ranges::count(products, input.good) == 0)
                buyUnlessMade(commerce, input.good);
    }
}

void supplyHouseholds(const World& world, Commerce& commerce)
{
    const Rules& rules = *world.rules;
    const auto isMade = [&](GoodKind good) { return commerce.made[good].value; };
    for (const StandingRule& standing : rules.standings)
        for (const WantKind want : standing.wants)
            if (hasRank(world, standing.rank) && std::ranges::none_of(rules[want].goods, isMade))
                for (const GoodKind good : rules[want].goods)
                    buyUnlessMade(commerce, good);
}

int stockFor(const World& world, const Commerce& commerce, const GoodRule& rule, Provision provision, int people)
{
    const Rules& rules = *world.rules;
    const GoodKind good = rules.goods.kindOf(rule);
    const auto isMade = [&](GoodKind other) { return commerce.made[other].value; };
    if (rule.use == Use::Food) {
        const auto foods = static_cast<int>(std::ranges::count_if(rules.goodsFor(Use::Food), isMade));
        return isMade(good) ? provision.food * rules.body.foodPerYear * 2 / (3 * foods) : 0;
    }
    // A hamlet has no mine, but must begin with what its first buildings and tools are made of.
    const bool isFirstMaterial =
        std::ranges::any_of(rules.features, [&](const FeatureRule& feature) { return feature.yield.good == good; });
    if (!isMade(good) && !commerce.bought[good] && !isFirstMaterial)
        return 0;
    if (rule.use == Use::Fuel)
        return provision.other * (good == rules.goodsFor(Use::Fuel).front() ? 5 : 1);
    if (rule.basis == TargetBasis::PerHead)
        return provision.other / 4;
    const std::int64_t share = std::int64_t{world.state.town.policies[good].target} * provision.other / people;
    return static_cast<int>(commerce.bought[good] ? share : share / 2);
}

/// A third of what the neighbour trades in a year, of each of these goods.
std::vector<Goods> lotsOf(std::span<const GoodKind> goods, const std::vector<Goods>& yearly)
{
    constexpr int voyagesAYear = 3;
    std::vector<Goods> lots;
    for (const GoodKind good : goods)
        if (const int amount = amountOf(yearly, good) / voyagesAYear; amount > 0)
            lots.push_back({good, amount});
    return lots;
}

/// To the neighbour with whom most can be exchanged, with all the vessels that the yard keeps.
void openRoute(World& world, BuildingId yard, std::span<const GoodKind> sold, std::span<const GoodKind> bought)
{
    const Rules& rules = *world.rules;
    const Building& building = world.state.buildings[yard];
    const VesselRule& vessel = rules[rules[building.kind].vessel];
    const auto worthOf = [&](const std::vector<Goods>& lots) {
        std::int64_t worth = 0;
        for (const Goods& goods : lots)
            worth += std::int64_t{goods.amount} * rules[goods.good].value;
        return worth;
    };
    orders::SetTradeRoute best{building.footprint.middleCell()};
    const auto turnoverOf = [&](const orders::SetTradeRoute& route) {
        return std::min(worthOf(route.sell), worthOf(route.buy));
    };
    for (const NeighbourKind kind : knownNeighbours(world)) {
        const NeighbourRule& neighbour = rules[kind];
        const orders::SetTradeRoute route{best.building, kind, lotsOf(sold, neighbour.wants),
                                          lotsOf(bought, neighbour.spares)};
        if (neighbour.isReachedBy(vessel.passage) && turnoverOf(route) > turnoverOf(best))
            best = route;
    }
    convoyAt(world, yard).vessels = static_cast<std::uint8_t>(vessel.most);
    std::ignore = giveOrder(world, best);
}

} // namespace

Commerce commerceOf(const World& world)
{
    const Rules& rules = *world.rules;
    const std::vector<const BuildingRule*> kinds = kindsThatStand(world);
    Commerce commerce{{std::vector<Flag>(rules.goods.size())}, {std::vector<Flag>(rules.goods.size())}};
    for (const BuildingRule* kind : kinds)
        if (kind->recipes.empty())
            for (const GoodKind good : productsOf(rules, *kind))
                commerce.made[good] = Flag{true};
    followChains(rules, kinds, commerce);
    supplyWorkplaces(rules, kinds, commerce);
    followChains(rules, kinds, commerce);
    supplyHouseholds(world, commerce);
    return commerce;
}

void setPolicies(World& world, int people)
{
    constexpr int mostTarget = 100'000'000;
    const Rules& rules = *world.rules;
    Town& town = world.state.town;
    for (const CropRule& crop : rules.crops)
        town.seeds[rules.crops.kindOf(crop)] = {true};
    for (const GoodRule& good : rules.goods) {
        Policy& policy = town.policies[rules.goods.kindOf(good)];
        // Bulk goods must together fit the stockpiles, or stone would leave no room for logs.
        if (good.basis == TargetBasis::Total)
            policy.target =
                static_cast<int>(std::min<std::int64_t>(std::int64_t{good.target} * (people + 150) / 120, mostTarget));
        else if (good.storage != Storage::Bulk)
            policy.target = 2 * good.target;
    }
    // One harvest must last a year, for every workshop that has a use for it.
    for (const CropRule& crop : rules.crops) {
        const auto takesIt = [&](const RecipeRule& recipe) { return amountOf(recipe.inputs, crop.yield.good) > 0; };
        const std::int64_t times = std::min<std::int64_t>(1 + std::ranges::count_if(rules.recipes, takesIt), 4);
        if (Policy& policy = town.policies[crop.yield.good]; policy.basis == TargetBasis::Total)
            policy.target = static_cast<int>(std::min<std::int64_t>(times * policy.target, mostTarget));
    }
}

void fillStores(World& world, const Commerce& commerce, Cell near, Provision provision, int people)
{
    for (const GoodRule& rule : world.rules->goods)
        if (const int amount = stockFor(world, commerce, rule, provision, people); amount > 0)
            bringGoods(world, near, {world.rules->goods.kindOf(rule), amount});
}

void openTrade(World& world, const Commerce& commerce)
{
    constexpr int mostBought = 10'000;
    constexpr int mostOffered = 300;
    const Rules& rules = *world.rules;
    const std::vector<GoodKind> sold = madeAmong(rules, commerce, exports);
    std::vector<GoodKind> bought;
    for (const GoodRule& rule : rules.goods)
        if (commerce.bought[rules.goods.kindOf(rule)])
            bought.push_back(rules.goods.kindOf(rule));
    std::ranges::copy(madeAmong(rules, commerce, rawImports), std::back_inserter(bought));

    for (const BuildingId yard : yardsOf(world))
        openRoute(world, yard, sold, bought);
    if (!anyoneServes(world, Facility::Trade))
        return;
    const auto lotOf = [&](GoodKind good, int most) {
        return static_cast<int>(std::min<std::int64_t>(targetOf(world, good), most));
    };
    for (const GoodKind good : bought)
        std::ignore = giveOrder(world, orders::SetStandingOrder{good, lotOf(good, mostBought)});
    for (const GoodKind good : sold)
        std::ignore = giveOrder(world, orders::SetOffer{good, lotOf(good, mostOffered) / 2});
}

} // namespace steading
