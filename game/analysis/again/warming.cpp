#include "game/analysis/again/warming.h"

#include "game/play/game.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::analysis {
namespace {

/// Warming takes about as long for any town, but is never shorter than a round of the steward's.
constexpr std::int64_t citizenTicksOfWarming = 40'000'000;
constexpr Ticks leastWarming = 60 * ticksPerSecond;
constexpr Ticks mostWarming = 4 * ticksPerMonth;

World playedTo(World world, Tick tick, const RepeatedMoment& moment, const std::stop_token& stop,
               const OnShareDone& onProgress)
{
    profile::Moment manner = moment.rerun.first;
    manner.ticks = 1;
    play::Game game = gameFor(std::move(world), manner, false);
    for (const Ticks ticks = tick - game.now(); game.now() < tick && !stop.stop_requested();) {
        giveOrders(game, moment.orders, manner);
        game.clearBreach();
        game.runTick();
        if (onProgress)
            onProgress(1 - (static_cast<double>(tick - game.now()) / static_cast<double>(ticks)));
    }
    return std::move(game.history()).takeWorld();
}

/// History takes a keyframe at every so many ticks, and before an order. Each is compared with the one before.
bool takesKeyframes(const profile::RerunSubject& subject, std::span<const history::Order> orders)
{
    const Tick first = Tick::of(subject.firstTick);
    const auto next = std::ranges::lower_bound(orders, first, {}, &history::Order::tick);
    return (subject.firstTick % history::nearKeyframeSpacing) + subject.ticks >= history::nearKeyframeSpacing ||
           (next != orders.end() && next->tick < first + std::max<Ticks>(subject.ticks, 1));
}

/// A router joins its regions at the first question after a change, and a founding has asked many.
void matchRegions(const RepeatedMoment& moment)
{
    if (moment.rerun.counts.contains("clusters joined"))
        return;
    for (const Cell cell : mapArea(moment.start))
        if (moment.start.derived.router->region(cell) != 0)
            return;
}

/// A table that is built even when all are there to begin with was dropped by a change of the ground, and not missing.
void matchRouteTables(RepeatedMoment& moment, const std::stop_token& stop)
{
    path::Router& router = *moment.start.derived.router;
    router.buildAllTables();
    std::vector<std::uint32_t> recorded = moment.rerun.routeTablesBuilt;
    if (recorded.empty())
        return;
    std::vector<std::uint32_t> builtAnyway = Repeater(moment, {}, stop).run().routeTablesBuilt;
    std::ranges::sort(recorded);
    std::ranges::sort(builtAnyway);
    std::vector<std::uint32_t> missing;
    std::ranges::set_difference(recorded, builtAnyway, std::back_inserter(missing));
    for (const std::uint32_t cluster : missing)
        router.forgetTable(cluster);
}

} // namespace

Tick warmingStart(const profile::Rerun& rerun)
{
    const Ticks length =
        std::clamp<Ticks>(citizenTicksOfWarming / std::max(rerun.first.population, 1), leastWarming, mostWarming);
    const std::int64_t first = std::min<std::int64_t>(rerun.subject.firstTick, lastTick.value);
    return Tick::of(std::min(first, std::max({first - length, rerun.playedSince, std::int64_t{0}})));
}

Result<RepeatedMoment> warmUpTo(const history::Excerpt& excerpt, profile::Rerun rerun, const std::stop_token& stop,
                                const OnShareDone& onProgress)
{
    profile::RerunSubject& subject = rerun.subject;
    if (subject.firstTick < excerpt.start.tick().value || subject.firstTick > excerpt.end.value)
        return Error{"tick %1 is not in this branch's history", subject.firstTick};
    const Tick first = Tick::of(subject.firstTick);
    subject.ticks = std::clamp<Ticks>(subject.ticks, 0, excerpt.end - first);
    auto playback = history::Playback::open(excerpt);
    if (!playback)
        return playback.error();
    playback->runTo(warmingStart(rerun), stop);

    RepeatedMoment moment{.rerun = std::move(rerun), .orders = playback->rest().orders};
    moment.keepsPast = takesKeyframes(moment.rerun.subject, moment.orders);
    const Ticks runUp = moment.keepsPast ? std::max<Ticks>(first.value % history::nearKeyframeSpacing, 1) : 0;
    moment.start = playedTo(makeWorld(excerpt.rules, playback->world().state),
                            first - std::min(runUp, first - playback->now()), moment, stop, onProgress);
    matchRegions(moment);
    if (!stop.stop_requested())
        matchRouteTables(moment, stop);
    if (stop.stop_requested())
        return Error{"it was cancelled"};
    return moment;
}

World worldAtFirstTick(RepeatedMoment moment)
{
    return playedTo(std::move(moment.start), Tick::of(moment.rerun.subject.firstTick), moment, {}, {});
}

} // namespace steading::analysis
