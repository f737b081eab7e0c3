#include "game/sim/systems/homes/households.h"
#include "game/steward/advice.h"
#include "game/steward/advice/preparing.h"
#include "game/steward/economy.h"
#include "game/world/town/great_works.h"

namespace steading::advice {
namespace {

/// In the order in which they are staffed.
STEADING_ENUM(Calling, Food, Necessity, Comfort);

struct TradeStaffing {
    ProfessionKind profession;
    int posts = 0;
    int workers = 0;
    Calling calling = Calling::Comfort;
    int dueAt = 0;
    int busy = 0; ///< The percentage of its posts that there is work for; more than 100 if it is pressing.
};

/// All of them while a product is low, and fewer as its stock nears the target.
int shareWithWork(const World& world, const BuildingRule& rule, BuildingKind kind)
{
    const Rules& rules = *world.rules;
    const std::vector<BuildingId>& all = buildingsOf(world, kind);
    if (rule.recipes.empty()) {
        const auto findsNothing = [&](BuildingId id) { return world.state.buildings[id].stall == Reason::NothingNear; };
        return all.size() < 3 ? 100
                              : 100 - static_cast<int>(std::ranges::count_if(all, findsNothing) * 50 / std::ssize(all));
    }
    int busy = 0;
    for (const RecipeKind recipe : rule.recipes) {
        const auto isAtHand = [&](const Goods& input) {
            return world.derived.stored[input.good] >= input.amount * std::ssize(all) ||
                   std::ranges::all_of(all,
                                       [&](BuildingId id) { return stockOf(world, id)[input.good] >= input.amount; });
        };
        const int fill = fillOf(world, rules[recipe].outputs.front().good);
        const int wanted = fill < 25 ? 200 : fill < 60 ? 100 : fill < 90 ? 70 : fill < 100 ? 40 : 0;
        busy = std::max(busy, std::ranges::all_of(rules[recipe].inputs, isAtHand) ? wanted : std::min(wanted, 100) / 3);
    }
    return busy;
}

/// Whether households would soon fall for want of it.
bool isRunningOut(const World& world, GoodKind good)
{
    return std::ranges::any_of(world.rules->wants, [&](const WantRule& want) {
        return std::ranges::count(want.goods, good) > 0 &&
               storedFor(world, want) < reserveFor(world, world.rules->wants.kindOf(want));
    });
}

Calling callingOf(const World& world, const BuildingRule& rule)
{
    const Rules& rules = *world.rules;
    if (producesFoodFromLand(rules, rule))
        return Calling::Food;
    const auto isVital = [&](RecipeKind recipe) {
        const GoodRule& product = rules[rules[recipe].outputs.front().good];
        return product.use == Use::Fuel || product.use == Use::Tool || product.use == Use::Coat;
    };
    const auto isWanted = [&](RecipeKind recipe) { return isRunningOut(world, rules[recipe].outputs.front().good); };
    return rule.recipes.empty() || std::ranges::any_of(rule.recipes, isWanted) ||
                   (!rule.rank && rule.deposit == 0 && std::ranges::any_of(rule.recipes, isVital))
               ? Calling::Necessity
               : Calling::Comfort;
}

std::vector<TradeStaffing> tradesOf(const World& world)
{
    std::vector<TradeStaffing> trades;
    for (const BuildingRule& rule : world.rules->buildings) {
        if (!rule.profession)
            continue;
        auto trade = std::ranges::find(trades, rule.profession, &TradeStaffing::profession);
        if (trade == trades.end())
            trade = trades.insert(
                trade, {rule.profession, postsOf(world, rule.profession), 0, callingOf(world, rule), rule.firstAt});
        if (const BuildingKind kind = world.rules->buildings.kindOf(rule); !buildingsOf(world, kind).empty())
            trade->busy = std::max(trade->busy, shareWithWork(world, rule, kind));
    }
    std::ranges::stable_sort(trades, {}, &TradeStaffing::dueAt);
    return trades;
}

/// One stays where there is nothing to do, to keep the skill and to begin again at once.
int usefulPosts(const TradeStaffing& trade)
{
    return std::min(trade.posts, std::max((trade.posts * trade.busy + 99) / 100, 1));
}

/// Labourers raise them, so some are kept from the workshops while there is a course to lay.
int handsForGreatWorks(const World& world, int adults)
{
    bool rising = false;
    forEachGreatWork(world, [&](const Building& work) { rising = rising || !materialsOf(world, work).empty(); });
    return rising && !world.state.town.foodLow ? adults / 20 : 0;
}

int claimOf(const TradeStaffing& trade)
{
    return usefulPosts(trade) * (trade.busy > 100 ? 3 : 1);
}

/// Hands out up to `count` workers, each to the trade that has filled least of its useful posts, and returns how many.
int share(std::vector<TradeStaffing>& trades, int count, Calling calling)
{
    int given = 0;
    for (; given < count; ++given) {
        TradeStaffing* neediest = nullptr;
        for (TradeStaffing& trade : trades)
            if (trade.calling == calling && trade.workers < usefulPosts(trade) &&
                (!neediest || trade.workers * claimOf(*neediest) < neediest->workers * claimOf(trade)))
                neediest = &trade;
        if (!neediest)
            break;
        ++neediest->workers;
    }
    return given;
}

struct Staffing {
    std::vector<TradeStaffing> trades;
    int unplaced = 0; ///< Beyond the labourers that the town needs.
};

Staffing planStaffing(const World& world)
{
    int adults = 0;
    for (const std::vector<CitizenId>& workers : world.derived.workers)
        adults += static_cast<int>(workers.size());
    const int months = monthsOfFoodInHand(world);
    const int moreBuilders = static_cast<int>(world.derived.toRebuild.size()) + buildersForMending(world);
    const int builders = adults < 6 ? 1 : 2 + adults / 25 + std::min(moreBuilders, adults / 20);
    int free = std::max(adults - builders - std::min(adults / 8, 8 + adults / 20) - handsForGreatWorks(world, adults),
                        std::min(adults, 1));

    // Food first, but never so that nobody is left to cut firewood.
    std::vector<TradeStaffing> trades = tradesOf(world);
    const int fedByEach = months < 4                ? 3
                          : months < 9              ? 4
                          : months < monthsOfPlenty ? 6
                          : months < monthsOfGlut   ? 7
                                                    : 10;
    free -= share(trades, std::min(free - free / 4, 1 + population(world) / fedByEach), Calling::Food);
    free -= share(trades, free, Calling::Necessity);
    free -= share(trades, free, Calling::Comfort);
    const int unplaced = free;
    if (months < monthsOfGlut)
        share(trades, free, Calling::Food);

    trades.push_back({world.rules->builder, 0, builders});
    return {std::move(trades), unplaced};
}

} // namespace

bool hasHandsToSpare(const World& world)
{
    return planStaffing(world).unplaced > 0;
}

Orders onWorkers(const World& world)
{
    Orders orders;
    for (const TradeStaffing& trade : planStaffing(world).trades) {
        const int count = trade.workers == trade.posts ? everyPost : trade.workers;
        if (world.state.town.workers[trade.profession] != count)
            orders.emplace_back(orders::SetWorkers{trade.profession, count});
    }
    return orders;
}

} // namespace steading::advice
