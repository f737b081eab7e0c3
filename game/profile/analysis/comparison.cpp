#include "game/profile/analysis/comparison.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <ranges>

namespace steading::profile {
namespace {

/// Runs in one process share their caches and their clock speed, so they understate the noise
/// between one day and the next. No difference below this share is called real.
constexpr double leastNoise = 0.03;

/// The iterations of a stretch, each with the units that it stands for.
class Divided {
public:
    Divided(const Stretch& stretch, const Divisor& divisor) : m_track(stretch.profile.track(stretch.kind))
    {
        const std::vector<float> counts = valuesOf({Measure::Kind::Counter, divisor.counter});
        for (std::size_t index = 0; index < m_track.iterations.size(); ++index) {
            const Moment& moment = m_track.iterations[index].moment;
            const int steps = stretch.kind == IterationKind::Frame ? 1 : moment.ticks;
            if (steps > 0 && moment.firstTick >= stretch.ticks.first &&
                moment.firstTick + moment.ticks <= stretch.ticks.end) {
                const double each = divisor.kind == Divisor::Kind::Citizen ? moment.population : 1;
                m_iterations.push_back({index, divisor.kind == Divisor::Kind::Counter ? counts[index] : steps * each});
                m_units += m_iterations.back().units;
            }
        }
    }

    [[nodiscard]] bool empty() const { return m_units <= 0; }

    [[nodiscard]] double meanOf(const Measure& measure) const
    {
        const std::vector<float> values = valuesOf(measure);
        double total = 0;
        for (const Counted& iteration : m_iterations) {
            total += values[iteration.index];
        }
        return total / m_units;
    }

    /// Of each iteration that has anything to divide by.
    [[nodiscard]] std::vector<TickCost> costsOf(const Measure& measure) const
    {
        const std::vector<float> values = valuesOf(measure);
        std::vector<TickCost> costs;
        for (const auto& [index, units] : m_iterations) {
            if (units > 0) {
                costs.push_back({m_track.iterations[index].moment.firstTick, values[index] / units});
            }
        }
        return costs;
    }

private:
    struct Counted {
        std::size_t index = 0;
        double units = 0;
    };

    [[nodiscard]] std::vector<float> valuesOf(const Measure& measure) const
    {
        return valuesIn(m_track, measure, allIterations(m_track));
    }

    const Track& m_track;
    std::vector<Counted> m_iterations;
    double m_units = 0;
};

Change& changeOf(TrackChanges& changes, const Measure& measure)
{
    using enum Measure::Kind;
    for (const auto& [kind, only] :
         {std::pair(Whole, &changes.whole), {Processor, &changes.processor}, {Allocations, &changes.allocations}}) {
        if (measure.kind == kind) {
            return *only;
        }
    }
    std::vector<Change>& list = measure.kind == Counter ? changes.counters
                                : measure.kind == Phase ? changes.phases
                                                        : changes.gpuPhases;
    const auto known = std::ranges::find(list, measure.name, &Change::name);
    return known != list.end() ? *known : list.emplace_back(Change{measure.name});
}

WeighedChange verdictOn(Change change, const std::vector<double>& means)
{
    const auto runs = static_cast<double>(means.size());
    change.after = std::accumulate(means.begin(), means.end(), 0.0) / runs;
    double squares = 0;
    for (const double mean : means) {
        squares += (mean - change.after) * (mean - change.after);
    }
    // Three deviations of the gap between one earlier run and the mean of the new ones.
    const double deviation = std::sqrt(squares / std::max(runs - 1, 1.0) * (1 + (1 / runs)));
    const double noise = std::max(3 * deviation, leastNoise * change.before);
    return {std::move(change), noise};
}

} // namespace

TickRange ticksOf(const Profile& profile)
{
    TickRange ticks{.first = std::numeric_limits<std::int64_t>::max()};
    for (const Iteration& iteration : profile.updates.iterations) {
        if (iteration.moment.ticks > 0) {
            ticks.first = std::min(ticks.first, iteration.moment.firstTick);
            ticks.end = std::max(ticks.end, iteration.moment.firstTick + iteration.moment.ticks);
        }
    }
    return ticks.first < ticks.end ? ticks : TickRange();
}

TrackChanges changesOf(const Stretch& before, const Stretch& after, const Divisor& divisor)
{
    TrackChanges changes{{std::string(nameOf(before.kind))}};
    for (const auto& [stretch, side] : {std::pair(&before, &Change::before), std::pair(&after, &Change::after)}) {
        const Divided divided(*stretch, divisor);
        if (divided.empty()) {
            return {};
        }
        for (const Measure& measure : measuresOf(stretch->profile.track(stretch->kind))) {
            changeOf(changes, measure).*side = divided.meanOf(measure);
        }
    }
    for (std::vector<Change>* list : {&changes.phases, &changes.gpuPhases, &changes.counters}) {
        std::erase_if(*list, [](const Change& change) { return change.before + change.after <= 0; });
        std::ranges::stable_sort(*list, std::greater(),
                                 [](const Change& change) { return std::abs(change.after - change.before); });
    }
    return changes;
}

std::vector<TickCost> worstCosts(const Stretch& stretch, const Measure& measure, const Divisor& divisor,
                                 std::int64_t spans)
{
    const std::int64_t width = (std::max<std::int64_t>(stretch.ticks.end - stretch.ticks.first, 0) / spans) + 1;
    std::map<std::int64_t, TickCost> worstOfSpan;
    for (const TickCost& cost : Divided(stretch, divisor).costsOf(measure)) {
        TickCost& worst = worstOfSpan.try_emplace((cost.tick - stretch.ticks.first) / width, cost).first->second;
        worst = cost.cost > worst.cost ? cost : worst;
    }
    const auto worst = std::views::values(worstOfSpan);
    return {worst.begin(), worst.end()};
}

Comparison compare(const Profile& before, const Profile& after)
{
    Comparison result;
    const bool bothDrew = !before.machine.gpu.empty() && !after.machine.gpu.empty();
    result.isSameMachine = before.machine.cpu == after.machine.cpu && before.machine.build == after.machine.build &&
                           (!bothDrew || before.machine.gpu == after.machine.gpu);
    const TickRange earlier = ticksOf(before);
    const TickRange later = ticksOf(after);
    const TickRange shared{std::max(earlier.first, later.first), std::min(earlier.end, later.end)};
    if (shared.first >= shared.end) {
        return result;
    }
    result.firstTick = shared.first;
    result.endTick = shared.end;
    for (const auto& [tick, hash] : before.hashes) {
        if (const auto other = after.hashes.find(tick); other != after.hashes.end()) {
            ++result.hashesCompared;
            if (other->second != hash && !result.firstDifferentTick) {
                result.firstDifferentTick = tick;
            }
        }
    }
    result.updates = changesOf({before, IterationKind::Update, shared}, {after, IterationKind::Update, shared});
    result.frames = changesOf({before, IterationKind::Frame, shared}, {after, IterationKind::Frame, shared});
    return result;
}

bool WeighedChange::isReal() const
{
    return std::abs(change.after - change.before) > noise;
}

std::vector<WeighedChange> weigh(const std::vector<TrackChanges>& runs)
{
    if (runs.empty() || runs.front().phases.empty()) {
        return {};
    }
    std::vector<double> means(runs.size());
    std::ranges::transform(runs, means.begin(), [](const TrackChanges& run) { return run.whole.after; });
    std::vector<WeighedChange> verdicts{verdictOn(runs.front().whole, means)};
    for (const Change& phase : runs.front().phases) {
        std::ranges::transform(runs, means.begin(), [&](const TrackChanges& run) {
            const auto same = std::ranges::find(run.phases, phase.name, &Change::name);
            return same == run.phases.end() ? 0.0 : same->after;
        });
        verdicts.push_back(verdictOn(phase, means));
    }
    return verdicts;
}

} // namespace steading::profile
