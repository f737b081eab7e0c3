#include "game/worldgen/towns/commerce.h"

#include "game/rules/products.h"
#include "game/sim/orders/orders.h"
#include "game/world/edit/goods.h"
#include "game/world/progress.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading {
namespace {

/// Those that a mod has removed, or that the town does not make, are left out.
constexpr auto exports = std::to_array<std::string_view>(
    {"steel_tool", "wool_coat", "hide_coat", "dressed_stone", "fittings", "plate", "bronze", "salt", "brick", "shoes"});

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
    const Rules& rules = *world.rules;
    Town& town = world.state.town;
    for (const CropRule& crop : rules.crops)
        town.seeds[rules.crops.kindOf(crop)] = {true};
    for (const GoodRule& good : rules.goods) {
        Policy& policy = town.policies[rules.goods.kindOf(good)];
        // Bulk goods must together fit the stockpiles, or stone would leave no room for logs.
        if (good.basis == TargetBasis::Total)
            policy.target = static_cast<int>(std::int64_t{good.target} * (people + 150) / 120);
        else if (good.storage != Storage::Bulk)
            policy.target = 2 * good.target;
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
    constexpr int mostOfOneGood = 400;
    const Rules& rules = *world.rules;
    if (!anyoneServes(world, Facility::Trade))
        return;
    const auto usualLot = [&](GoodKind good) {
        return static_cast<int>(std::min<std::int64_t>(targetOf(world, good), mostOfOneGood));
    };
    bool buys = false;
    for (const GoodRule& rule : rules.goods)
        if (const GoodKind good = rules.goods.kindOf(rule); commerce.bought[good])
            buys |= static_cast<bool>(giveOrder(world, orders::SetStandingOrder{good, usualLot(good)}));
    for (const std::string_view key : exports)
        if (const GoodKind good = rules.goods.find(key); buys && good && commerce.made[good])
            std::ignore = giveOrder(world, orders::SetOffer{good, usualLot(good) / 4});
}

} // namespace steading
