#include "game/analysis/odds/turning_point.h"

#include "game/analysis/odds/lucky_run.h"
#include "game/base/system/parallel.h"

#include <algorithm>
#include <atomic>

namespace steading::analysis {
namespace {

constexpr Ticks furthestBack = 3 * ticksPerYear;
constexpr Ticks finestStep = ticksPerMonth;
/// A death that comes a little later has not been avoided.
constexpr Ticks grace = ticksPerMonth;
constexpr int likelyPercent = 50;

/// Work is counted in ticks, each weighing as much as the town's citizens and these.
constexpr std::int64_t weightOfTheLand = 100;
constexpr std::int64_t mostWork = 2'000'000'000;

/// Whom hunger or cold takes first is chance, so the question is whether they take anybody.
bool isOfWant(const Event& death)
{
    return death.cause == DeathCause::Starvation || death.cause == DeathCause::Cold;
}

class DeathOdds {
public:
    DeathOdds(const Event& death, const std::vector<Stretch>& past, const std::stop_token& stop)
        : m_death(death), m_past(past), m_stop(stop)
    {
    }

    /// Nothing if it would be too much work, if the citizen was not yet in the town, or if it is stopped.
    std::optional<int> percentFrom(Tick tick)
    {
        const std::optional<OddsStart> start = startAt(tick);
        if (!start || (!isOfWant(m_death) && !start->state.citizens.contains(m_death.citizen)))
            return std::nullopt;
        const auto people = static_cast<std::int64_t>(start->state.citizens.size());
        const Ticks within = m_death.tick + grace - tick;
        const std::uint32_t runs = people <= 300 ? 8 : 4;
        m_work += runs * within * (people + weightOfTheLand);
        if (m_work > mostWork)
            return std::nullopt;
        const std::uint32_t before = deathsIn(start->state);
        const auto hasCome = [&](const play::Game& game) {
            const State& state = game.world().state;
            return deathsIn(state) > before && (isOfWant(m_death) || !state.citizens.contains(m_death.citizen));
        };
        const auto goesOn = [this] { return !m_stop.stop_requested(); };
        std::atomic<std::uint32_t> hits = 0;
        parallelFor(runs, 0, [&](std::size_t run) {
            const auto number = static_cast<std::uint32_t>(run);
            hits += comesToPass(*start, {}, {number, within, true, hasCome, goesOn}).value_or(false) ? 1 : 0;
        });
        return goesOn() ? std::optional(static_cast<int>(hits * 100 / runs)) : std::nullopt;
    }

private:
    std::uint32_t deathsIn(const State& state) const { return state.town.census.deaths[indexOf(m_death.cause)]; }

    std::optional<OddsStart> startAt(Tick tick) const
    {
        const auto stretch = std::ranges::find_if(m_past, [tick](const Stretch& one) { return one.from <= tick; });
        auto playback = history::Playback::open(stretch->excerpt);
        if (!playback || !playback->runTo(tick, m_stop))
            return std::nullopt;
        return OddsStart{playback->world().rules, playback->world().state, playback->position()};
    }

    const Event& m_death;
    const std::vector<Stretch>& m_past;
    const std::stop_token& m_stop;
    std::int64_t m_work = 0;
};

} // namespace

std::vector<Stretch> pastOfDeath(const history::History& history, const Event& death)
{
    const history::TickRange playable = history.playable();
    if (death.cause == DeathCause::OldAge || !history.mayRewind() || death.tick <= playable.from ||
        death.tick > playable.to)
        return {};
    return stretchesBefore(history, death.tick, death.tick - std::min<Ticks>(furthestBack, death.tick.value));
}

std::optional<protocol::TurningPoint> findTurningPoint(const Event& death, Tick began, const std::vector<Stretch>& past,
                                                       const std::stop_token& stop)
{
    if (past.empty())
        return std::nullopt;
    DeathOdds odds(death, past, stop);
    protocol::TurningPoint point{.next = death.tick, .nextPercent = 100, .ofAnyone = isOfWant(death)};
    const auto tryFrom = [&](Tick tick) {
        const std::optional<int> percent = odds.percentFrom(tick);
        if (percent && *percent >= likelyPercent)
            std::tie(point.next, point.nextPercent) = std::pair(tick, *percent);
        else if (percent)
            std::tie(point.tick, point.percent) = std::pair(tick, *percent);
        return percent;
    };

    // Ever further back until it is unlikely, and then by halves towards where it became likely.
    const Ticks reach = std::min(furthestBack, death.tick - past.back().from);
    for (Ticks back = std::clamp(death.tick - began, finestStep, 4 * finestStep);; back *= 2) {
        const std::optional<int> percent = tryFrom(death.tick - std::min(back, reach));
        if (percent && *percent < likelyPercent)
            break;
        if (!percent || back >= reach)
            return std::nullopt;
    }
    while (point.next - point.tick > finestStep && tryFrom(point.tick + (point.next - point.tick) / 2)) {
    }
    return stop.stop_requested() ? std::nullopt : std::optional(point);
}

} // namespace steading::analysis
