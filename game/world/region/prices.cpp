#include "game/world/region/prices.h"

#include "game/world/region/neighbours.h"
#include "game/world/town/levers.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

/// In percent of a good's value. It keeps the sums of `Quote` within their type.
constexpr std::int64_t highestPrice = 5000;

/// Of their usual trade in a good.
Worth yearlyWorth(const Rules& rules, NeighbourKind kind, GoodKind good)
{
    const int listed = amountOf(rules[kind].spares, good) + amountOf(rules[kind].wants, good);
    const Worth value = rules[good].value;
    return std::max(listed > 0 ? listed * value : rules.region.otherGoods, 2 * value);
}

int scaled(int price, int percent)
{
    return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{price} * percent / 100, 0, highestPrice));
}

Quote quoteAt(const World& world, NeighbourKind kind, GoodKind good, Tick at, Worth glut)
{
    const Rules& rules = *world.rules;
    const RegionTuning& tuning = rules.region;
    const bool spared = amountOf(rules[kind].spares, good) > 0;
    const bool wanted = amountOf(rules[kind].wants, good) > 0;
    int asking = scaled(rules.town.merchantMarkup, spared ? tuning.asksForSpares : tuning.asksForOthers);
    int paying = spared ? tuning.paysForSpares : wanted ? tuning.paysForWants : tuning.paysForOthers;
    for (const PriceCause& cause : priceCauses(world, kind, good, at)) {
        asking = scaled(asking, 100 + cause.percent);
        paying = scaled(paying, 100 + cause.percent);
    }
    const TradeTerms terms = termsWith(world, kind);
    const Worth depth = yearlyWorth(rules, kind, good) * tuning.depthYears;
    return {.value = rules[good].value,
            .asking = scaled(asking, percentOf(world, Lever::Buying) - terms.regard - terms.brokers),
            .paying = scaled(paying, percentOf(world, Lever::Selling) + terms.regard + terms.brokers),
            .depth = depth,
            .glut = std::clamp(glut, -depth, depth)};
}

} // namespace

TradeTerms termsWith(const World& world, NeighbourKind kind)
{
    constexpr int middling = highestRegard / 2;
    const RegionTuning& tuning = world.rules->region;
    const int brokers = tuning.brokers ? householdsFrom(world, (*world.rules)[tuning.brokers].level) : 0;
    return {.regard = (neighbourOf(world, kind).regard - middling) * tuning.regardTerms / middling,
            .brokers = std::min(brokers / tuning.brokersPerPercent, tuning.mostBrokerage)};
}

std::vector<PriceCause> priceCauses(const World& world, NeighbourKind kind, GoodKind good, Tick at)
{
    std::vector<PriceCause> causes;
    for (const MarketSeasonRule& season : world.rules->marketSeasons)
        if (season.isIn(monthOf(at)) && season.shift.covers(good))
            causes.push_back({&season, season.shift.percent});
    if (const TroubleRule* trouble = troubleOf(world, kind);
        trouble && at < neighbourOf(world, kind).troubleEnds && trouble->shift.covers(good))
        causes.push_back({trouble, trouble->shift.percent});
    return causes;
}

Quote quoteOf(const World& world, NeighbourKind kind, GoodKind good)
{
    if (!kind)
        return {.value = (*world.rules)[good].value, .asking = world.rules->town.merchantMarkup};
    return quoteAt(world, kind, good, world.state.tick, neighbourOf(world, kind).glut[good]);
}

Quote nextMonthsQuote(const World& world, NeighbourKind kind, GoodKind good)
{
    if (!kind)
        return quoteOf(world, kind, good);
    return quoteAt(world, kind, good, world.state.tick + ticksPerMonth,
                   recovered(*world.rules, neighbourOf(world, kind).glut[good]));
}

int stockAt(const World& world, NeighbourKind kind, GoodKind good)
{
    const Rules& rules = *world.rules;
    if (const TroubleRule* trouble = troubleOf(world, kind);
        trouble && trouble->withholds && trouble->shift.covers(good))
        return 0;
    // They keep no more than half a year's for sale.
    const Worth worth = yearlyWorth(rules, kind, good) / 2 + neighbourOf(world, kind).glut[good];
    return static_cast<int>(std::clamp<Worth>(worth / rules[good].value, 0, mostTraded));
}

int sparesAt(const World& world, NeighbourKind kind, GoodKind good)
{
    return amountOf((*world.rules)[kind].spares, good) > 0 ? stockAt(world, kind, good) : 0;
}

std::int32_t recovered(const Rules& rules, std::int32_t glut)
{
    return static_cast<std::int32_t>(Worth{glut} * (100 - rules.region.recovery) / 100);
}

} // namespace steading
