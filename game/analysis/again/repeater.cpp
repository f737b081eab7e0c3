#include "game/analysis/again/repeater.h"

#include "game/play/game.h"
#include "game/play/options.h"
#include "game/steward/steward.h"

#include <algorithm>

namespace steading::analysis {

void letStewardThink(const World& world, const profile::Moment& manner)
{
    if (manner.strategy < enumSize<Strategy>)
        stewardOrders(world, static_cast<Strategy>(manner.strategy));
}

void giveOrders(play::Game& game, std::span<const history::Order> orders, const profile::Moment& manner)
{
    bool hasToThink = manner.stewardThought && manner.ticks > 0;
    const auto think = [&] {
        if (std::exchange(hasToThink, false))
            letStewardThink(game.world(), manner);
    };
    for (const history::Order& order : std::ranges::equal_range(orders, game.now(), {}, &history::Order::tick)) {
        if (order.author != history::Author::Steward) {
            std::ignore = game.order(order.action, order.player);
        } else if (manner.ticks > 0) {
            think();
            std::ignore = game.give(order.action, order.author);
        }
    }
    think();
}

play::Game gameFor(World world, const profile::Moment& manner, bool keepsPast)
{
    constexpr std::size_t keyframeBytes = std::size_t{play::defaultHistoryMegabytes} << 20U;
    return {std::move(world),
            {.keyframeBytes = keepsPast ? std::optional(keyframeBytes) : std::nullopt, .check = manner.checked}};
}

Repeater::Repeater(const RepeatedMoment& moment, Presenter presenter, std::stop_token stop)
    : m_moment(moment), m_presenter(std::move(presenter)), m_stop(std::move(stop))
{
}

TimedRun Repeater::run(const Probe& probe)
{
    const profile::Rerun& rerun = m_moment.rerun;
    m_world = m_moment.start;
    play::Game game = gameFor(std::move(m_world), rerun.first, m_moment.keepsPast);
    profile::Moment running = rerun.first;
    running.ticks = 1;
    for (Ticks left = rerun.subject.firstTick - game.now().value; left > 0; --left) {
        giveOrders(game, m_moment.orders, running);
        game.clearBreach();
        game.runTick();
    }
    if (m_presenter.prepare)
        m_presenter.prepare(game);
    m_recorder.end(profile::IterationKind::Task);

    m_recorder.begin();
    if (probe.begin)
        probe.begin();
    playUpdates(game, probe);
    if (probe.end)
        probe.end();
    m_recorder.end(profile::IterationKind::Update);

    m_world = std::move(game.history()).takeWorld();
    return lastRun();
}

/// A moment of no ticks is an update of a paused game, which only gives orders.
void Repeater::playUpdates(play::Game& game, const Probe& probe) const
{
    const Ticks ticks = m_moment.rerun.subject.ticks;
    profile::Moment manner = m_moment.rerun.first;
    manner.ticks = ticks > 0 ? std::max(manner.ticks, 1) : 0;
    for (Ticks done = 1; done <= std::max<Ticks>(ticks, 1) && !m_stop.stop_requested(); ++done) {
        if (probe.beforeTick)
            probe.beforeTick(game.now());
        giveOrders(game, m_moment.orders, manner);
        game.clearBreach();
        if (ticks > 0)
            game.runTick();
        if (m_presenter.present && (done >= ticks || done % manner.ticks == 0))
            m_presenter.present(game);
    }
}

TimedRun Repeater::lastRun() const
{
    return m_recording.read([](const profile::Profile& timings) {
        const profile::Iteration& update = timings.updates.iterations.back();
        const profile::Rerun played = rerunOf(timings, update);
        TimedRun run{{update.busyUs, update.processorUs}, played.counts, {}, played.routeTablesBuilt};
        for (const profile::TimeColumn& phase : timings.updates.phases)
            if (phase.values.back() > 0)
                run.phases.push_back({phase.name, phase.values.back()});
        return run;
    });
}

} // namespace steading::analysis
