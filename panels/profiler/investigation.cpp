#include "panels/profiler/investigation.h"

#include "game/profile/analysis/hitches.h"
#include "game/profile/analysis/statistics.h"
#include "panels/models/look/theme.h"
#include "panels/models/selection.h"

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
    for (const auto& beat : std::views::reverse(updates.beats)) {
        const Moment& moment = beat.moment;
        if (moment.ticks == 0) {
            continue;
        }
        const bool inside = moment.firstTick + moment.ticks > ticks.from.value && moment.firstTick < ticks.to.value;
        if (span && (!inside || moment.firstTick >= laterTick)) {
            break;
        }
        if (inside) {
            span = {beat.startNs, span ? span->toNs : beat.endNs};
            laterTick = moment.firstTick;
        }
    }
    return span;
}

} // namespace

WallSpan WallSpan::ofSeconds(double from, double to)
{
    return {std::llround(std::min(from, to) * 1e9), std::llround(std::max(from, to) * 1e9)};
}

BeatRange WallSpan::beatsOf(const Track& track) const
{
    return beatsBetween(track, fromNs, toNs);
}

Investigation::Investigation(std::shared_ptr<Recording> recording, TimeRange& ticks)
    : m_recording(std::move(recording)), m_ticks(ticks)
{
    connect(&ticks, &TimeRange::changed, this, &Investigation::followTicks);
}

void Investigation::open(const QString& name, Profile opened)
{
    m_opened = std::make_unique<Profile>(std::move(opened));
    m_openedName = name;
    const std::int64_t end = latestNs(*m_opened);
    const std::deque<Beat>& updates = m_opened->updates.beats;
    const std::int64_t start = updates.empty() ? 0 : updates.front().startNs;
    m_frozenView = {std::min(start, end - shortestViewNs), end};
    m_range.reset();
    m_picked.reset();
    if (!m_opened->hitches.empty()) {
        m_picked = std::ranges::max(m_opened->hitches, {}, [](const Hitch& hitch) { return hitch.beat.busyUs; });
    }
    emit changed();
}

WallSpan Investigation::view() const
{
    if (m_frozenView) {
        return *m_frozenView;
    }
    const std::int64_t end = std::max(read(latestNs), m_liveLengthNs);
    return {end - m_liveLengthNs, end};
}

void Investigation::freeze()
{
    m_frozenView = view();
    emit changed();
}

void Investigation::goLive()
{
    m_opened.reset();
    m_openedName.clear();
    m_frozenView.reset();
    m_picked.reset();
    clearTicks();
    emit changed();
}

void Investigation::moveView(WallSpan span)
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

std::optional<TickSpan> Investigation::rangeTicks() const
{
    return m_ticks.span();
}

Profile Investigation::copyOfRange() const
{
    return read([&](const Profile& shown) { return m_range ? excerpt(shown, m_range->fromNs, m_range->toNs) : shown; });
}

void Investigation::selectRange(WallSpan span)
{
    m_picked.reset();
    clearTicks();
    m_range = span;
    const std::optional<TickSpan> ticks = read([&](const Profile& shown) -> std::optional<TickSpan> {
        const BeatRange beats = span.beatsOf(shown.updates);
        if (beats.empty()) {
            return std::nullopt;
        }
        const Moment& last = shown.updates.beats[beats.last - 1].moment;
        return TickSpan{Tick::of(shown.updates.beats[beats.first].moment.firstTick),
                        Tick::of(last.firstTick + last.ticks)};
    });
    if (ticks) {
        const QScopedValueRollback guard(m_settingTicks, true);
        m_ticks.select(ticks->from, ticks->to);
    }
    freeze();
}

void Investigation::pickWorst(WallSpan span, std::initializer_list<BeatKind> kinds)
{
    std::optional<Hitch> worst;
    read([&](const Profile& shown) {
        for (const BeatKind kind : kinds) {
            const Track& track = shown.track(kind);
            BeatRange beats = span.beatsOf(track);
            // Zoomed in, a click may fall between two beats' ends. It is then on the later one.
            beats.last = std::min(std::max(beats.last, beats.first + 1), track.beats.size());
            const std::optional<std::size_t> index = longestBeat(track, beats);
            if (index && (!worst || track.beats[*index].busyUs > worst->beat.busyUs)) {
                worst = examineBeat(track, kind, *index);
            }
        }
    });
    if (worst) {
        pick(*std::move(worst));
    }
}

void Investigation::pick(Hitch beat)
{
    clearTicks();
    bringIntoView({beat.beat.endNs, beat.beat.endNs});
    m_picked = std::move(beat);
    emit changed();
}

void Investigation::setThresholds(const HitchThresholds& thresholds)
{
    m_recording->setThresholds(thresholds);
    if (m_opened) {
        m_opened->thresholds = thresholds;
        judgeAgain(*m_opened);
    }
    emit changed();
}

void Investigation::setBudget(Budget budget)
{
    m_budget = std::move(budget);
    emit changed();
}

QColor Investigation::colourOf(const std::string& phase)
{
    if (phase == unaccountedPhase) {
        return theme::colour(theme::Role::Muted);
    }
    return theme::seriesColour(m_colours.try_emplace(phase, m_colours.size()).first->second);
}

void Investigation::followTicks()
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

void Investigation::bringIntoView(WallSpan span)
{
    const WallSpan now = view();
    m_frozenView = now;
    if (span.fromNs < now.fromNs || span.toNs > now.toNs) {
        const std::int64_t length = std::max(now.toNs - now.fromNs, (span.toNs - span.fromNs) * 5 / 4);
        const std::int64_t from = std::max<std::int64_t>((span.fromNs + span.toNs - length) / 2, 0);
        m_frozenView = {from, from + length};
    }
}

void Investigation::clearTicks()
{
    const QScopedValueRollback guard(m_settingTicks, true);
    m_ticks.clear();
    m_range.reset();
}

} // namespace steading
