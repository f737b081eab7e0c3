#include "game/steward/advice.h"

namespace steading::advice {
namespace {

struct TradeStaffing {
    ProfessionKind profession;
    int posts = 0;
    int workers = 0;
    bool food = false;
    int dueAt = 0;
};

std::vector<TradeStaffing> tradesOf(const World& world)
{
    std::vector<TradeStaffing> trades;
    for (const BuildingRule& rule : world.rules->buildings)
        if (rule.profession && std::ranges::count(trades, rule.profession, &TradeStaffing::profession) == 0)
            trades.push_back({rule.profession, postsOf(world, rule.profession), 0,
                              producesFoodFromLand(*world.rules, rule), rule.firstAt});
    std::ranges::stable_sort(trades, {}, &TradeStaffing::dueAt);
    return trades;
}

/// Hands out up to `count` workers, each to the trade that has filled least of its posts, and returns how many.
int share(std::vector<TradeStaffing>& trades, int count, bool food)
{
    int given = 0;
    for (; given < count; ++given) {
        TradeStaffing* neediest = nullptr;
        for (TradeStaffing& trade : trades)
            if (trade.food == food && trade.workers < trade.posts &&
                (!neediest || trade.workers * neediest->posts < neediest->workers * trade.posts))
                neediest = &trade;
        if (!neediest)
            break;
        ++neediest->workers;
    }
    return given;
}

} // namespace

Orders onWorkers(const World& world)
{
    int adults = 0;
    for (const std::vector<CitizenId>& workers : world.derived.workers)
        adults += static_cast<int>(workers.size());
    const int months = monthsOfFood(world);
    const int builders = adults < 6 ? 1 : 2 + adults / 25;
    int free = std::max(adults - builders - adults / 8, std::min(adults, 1));

    // Food first, but never so that nobody is left to cut firewood.
    std::vector<TradeStaffing> trades = tradesOf(world);
    free -= share(trades,
                  std::min(free - free / 4, 1 + population(world) / (months < 4   ? 3
                                                                     : months < 9 ? 4
                                                                                  : 6)),
                  true);
    free -= share(trades, free, false);
    share(trades, free, true);
    trades.push_back({world.rules->builder, 0, builders});

    Orders orders;
    for (const TradeStaffing& trade : trades) {
        const int count = trade.workers == trade.posts ? everyPost : trade.workers;
        if (world.state.town.workers[trade.profession] != count)
            orders.emplace_back(orders::SetWorkers{trade.profession, count});
    }
    return orders;
}

} // namespace steading::advice
