#include "panels/profiler/profiler_state.h"

#include "game/profile/analysis/hitches.h"
#include "game/profile/analysis/statistics.h"
#include "panels/dock/selection.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace steading {

using namespace profile;

namespace {

constexpr std::int64_t shortestViewNs = 1'000'000;
constexpr std::int64_t longestViewNs = 3'600'000'000'000;

/// The latest unbroken run of updates in those ticks. After a rewind, ticks may have been played more than once.
std::optional<WallSpan> latestPlayOf(const Track& updates, TickSpan ticks)
{
    std::optional<WallSpan> span;
    std::int64_t laterTick = 0;
    for (const auto& iteration : std::views::reverse(updates.iterations)) {
        const Moment& moment = iteration.moment;
        if (moment.ticks == 0) {
            continue;
        }
        const bool inside = moment.firstTick + moment.ticks > ticks.from.value && moment.firstTick < ticks.to.value;
        if (span && (!inside || moment.firstTick >= laterTick)) {
            break;
        }
        if (inside) {
            span = {iteration.startNs, span ? span->toNs : iteration.endNs};
            laterTick = moment.firstTick;
        }
    }
    return span;
}

/// Zoomed in, a click may fall between two iterations' ends. It is then on the later one.
IterationRange iterationsClicked(const Track& track, WallSpan span)
{
    const IterationRange within = span.iterationsOf(track);
    return {within.first, std::min(std::max(within.last, within.first + 1), track.iterations.size())};
}

} // namespace

WallSpan WallSpan::ofSeconds(double from, double to)
{
    return {std::llround(std::min(from, to) * 1e9), std::llround(std::max(from, to) * 1e9)};
}

IterationRange WallSpan::iterationsOf(const Track& track) const
{
    return iterationsBetween(track, fromNs, toNs);
}

ProfilerState::ProfilerState(std::shared_ptr<Recording> recording, TimeRange& ticks)
    : m_recording(std::move(recording)), m_ticks(ticks)
{
    connect(&ticks, &TimeRange::changed, this, &ProfilerState::followTicks);
}

void ProfilerState::open(const QString& name, Profile opened)
{
    m_opened = std::make_unique<Profile>(std::move(opened));
    m_openedName = name;
    const std::int64_t end = latestNs(*m_opened);
    const std::pmr::deque<Iteration>& updates = m_opened->updates.iterations;
    const std::int64_t start = updates.empty() ? 0 : updates.front().startNs;
    m_frozenView = {std::min(start, end - shortestViewNs), end};
    m_range.reset();
    m_picked.reset();
    if (!m_opened->hitches.empty()) {
        m_picked = std::ranges::max(m_opened->hitches, {}, [](const Hitch& hitch) { return hitch.iteration.busyUs; });
    }
    emit changed();
}

WallSpan ProfilerState::view() const
{
    if (m_frozenView) {
        return *m_frozenView;
    }
    const std::int64_t end = std::max(read(latestNs), m_liveLengthNs);
    return {end - m_liveLengthNs, end};
}

void ProfilerState::freeze()
{
    m_frozenView = view();
    emit changed();
}

void ProfilerState::goLive()
{
    m_opened.reset();
    m_openedName.clear();
    m_frozenView.reset();
    m_picked.reset();
    clearTicks();
    emit changed();
}

void ProfilerState::moveView(WallSpan span)
{
    const std::int64_t length = span.toNs - span.fromNs;
    if (length < shortestViewNs || length > longestViewNs) {
        return;
    }
    if (m_frozenView) {
        const std::int64_t from = std::clamp<std::int64_t>(span.fromNs, 0, read(latestNs));
        m_frozenView = {from, from + length};
    } else {
        m_liveLengthNs = length;
    }
    emit changed();
}

std::optional<TickSpan> ProfilerState::rangeTicks() const
{
    return m_ticks.span();
}

Profile ProfilerState::copyOfRange() const
{
    return read([&](const Profile& shown) { return m_range ? excerpt(shown, m_range->fromNs, m_range->toNs) : shown; });
}

void ProfilerState::selectRange(WallSpan span)
{
    m_picked.reset();
    clearTicks();
    m_range = span;
    const std::optional<TickSpan> ticks = read([&](const Profile& shown) -> std::optional<TickSpan> {
        const IterationRange iterations = span.iterationsOf(shown.updates);
        if (iterations.empty()) {
            return std::nullopt;
        }
        const Moment& last = shown.updates.iterations[iterations.last - 1].moment;
        return TickSpan{Tick::of(shown.updates.iterations[iterations.first].moment.firstTick),
                        Tick::of(last.firstTick + last.ticks)};
    });
    if (ticks) {
        const QScopedValueRollback guard(m_settingTicks, true);
        m_ticks.select(ticks->from, ticks->to);
    }
    freeze();
}

void ProfilerState::pickWorst(WallSpan span, std::initializer_list<IterationKind> kinds)
{
    std::optional<Hitch> worst;
    read([&](const Profile& shown) {
        for (const IterationKind kind : kinds) {
            const Track& track = shown.track(kind);
            const std::optional<std::size_t> index = longestIteration(track, iterationsClicked(track, span));
            if (index && (!worst || track.iterations[*index].busyUs > worst->iteration.busyUs)) {
                worst = examineIteration(track, kind, *index);
            }
        }
    });
    if (worst) {
        pick(*std::move(worst));
    }
}

void ProfilerState::pickMost(WallSpan span, IterationKind kind, const Measure& count)
{
    std::optional<Hitch> most = read([&](const Profile& shown) {
        const Track& track = shown.track(kind);
        const IterationRange iterations = iterationsClicked(track, span);
        const std::vector<float> values = valuesIn(track, count, iterations);
        const auto offset = static_cast<std::size_t>(std::ranges::max_element(values) - values.begin());
        return values.empty() ? std::nullopt : std::optional(examineIteration(track, kind, iterations.first + offset));
    });
    if (most) {
        pick(*std::move(most));
    }
}

void ProfilerState::pick(Hitch iteration)
{
    clearTicks();
    bringIntoView({iteration.iteration.endNs, iteration.iteration.endNs});
    m_picked = std::move(iteration);
    emit changed();
}

std::optional<RerunSubject> ProfilerState::chosenSubject() const
{
    if (m_picked) {
        return subjectOf(m_picked->iteration);
    }
    const std::optional<TickSpan> ticks = rangeTicks();
    return ticks ? std::optional(RerunSubject{ticks->from.value, ticks->to - ticks->from}) : std::nullopt;
}

void ProfilerState::keepExplanation(Explanation explanation)
{
    const RerunSubject subject = explanation.subject;
    m_opened ? profile::keepExplanation(*m_opened, std::move(explanation))
             : m_recording->keepExplanation(std::move(explanation));
    emit explained(subject);
    emit changed();
}

void ProfilerState::setThresholds(const HitchThresholds& thresholds)
{
    m_recording->setThresholds(thresholds);
    if (m_opened) {
        m_opened->thresholds = thresholds;
        redetectHitches(*m_opened);
    }
    emit changed();
}

void ProfilerState::setBudget(Budget budget)
{
    m_budget = std::move(budget);
    emit changed();
}

void ProfilerState::followTicks()
{
    if (m_settingTicks) {
        return;
    }
    m_range.reset();
    if (const std::optional<TickSpan> ticks = m_ticks.span()) {
        m_picked.reset();
        m_range = read([&](const Profile& shown) { return latestPlayOf(shown.updates, *ticks); });
    }
    if (m_range) {
        bringIntoView(*m_range);
    }
    emit changed();
}

void ProfilerState::bringIntoView(WallSpan span)
{
    const WallSpan now = view();
    m_frozenView = now;
    if (span.fromNs < now.fromNs || span.toNs > now.toNs) {
        const std::int64_t length = std::max(now.toNs - now.fromNs, (span.toNs - span.fromNs) * 5 / 4);
        const std::int64_t from = std::max<std::int64_t>((span.fromNs + span.toNs - length) / 2, 0);
        m_frozenView = {from, from + length};
    }
}

void ProfilerState::clearTicks()
{
    const QScopedValueRollback guard(m_settingTicks, true);
    m_ticks.clear();
    m_range.reset();
}

} // namespace steading
