#include "game/profile/analysis/comparison.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace steading::profile {
namespace {

constexpr std::int64_t binLimit = 1000;

/// Runs in one process share their caches and their clock speed, so they understate the noise
/// between one day and the next. No difference below this share is called real.
constexpr double leastNoise = 0.03;

struct TickRange {
    std::int64_t first = std::numeric_limits<std::int64_t>::max();
    std::int64_t end = 0;
};

TickRange ticksRun(const Track& updates)
{
    TickRange ticks;
    for (const Iteration& iteration : updates.iterations) {
        if (iteration.moment.ticks > 0) {
            ticks.first = std::min(ticks.first, iteration.moment.firstTick);
            ticks.end = std::max(ticks.end, iteration.moment.firstTick + iteration.moment.ticks);
        }
    }
    return ticks;
}

/// The iterations of a track that lie in the shared ticks, and how many ticks or frames they stand for.
struct SharedIterations {
    std::vector<std::size_t> iterations;
    double units = 0;
};

SharedIterations sharedIterationsOf(const Track& track, IterationKind kind, TickRange shared)
{
    SharedIterations sample;
    for (std::size_t index = 0; index < track.iterations.size(); ++index) {
        const Moment& moment = track.iterations[index].moment;
        const int units = kind == IterationKind::Frame ? 1 : moment.ticks;
        if (units > 0 && moment.firstTick >= shared.first && moment.firstTick + moment.ticks <= shared.end) {
            sample.iterations.push_back(index);
            sample.units += units;
        }
    }
    return sample;
}

template <typename ValueAt>
double meanOf(const SharedIterations& sample, const ValueAt& valueAt)
{
    double total = 0;
    for (const std::size_t index : sample.iterations) {
        total += valueAt(index);
    }
    return total / sample.units;
}

template <typename Value>
void addMeans(std::vector<Change>& changes, const std::vector<Column<Value>>& columns, const SharedIterations& sample,
              double Change::* side)
{
    for (const Column<Value>& column : columns) {
        auto change = std::ranges::find(changes, column.name, &Change::name);
        if (change == changes.end()) {
            change = changes.insert(change, {column.name});
        }
        (*change).*side = meanOf(sample, [&](std::size_t index) { return column.values[index]; });
    }
}

TrackChanges changesOf(const Track& before, const Track& after, IterationKind kind, TickRange shared)
{
    TrackChanges changes{{std::string(nameOf(kind))}, {}, {}};
    for (const auto& side : {std::pair(&before, &Change::before), std::pair(&after, &Change::after)}) {
        const Track& track = *side.first;
        const SharedIterations sample = sharedIterationsOf(track, kind, shared);
        if (sample.iterations.empty()) {
            return {};
        }
        changes.whole.*side.second = meanOf(sample, [&](std::size_t index) { return track.iterations[index].busyUs; });
        addMeans(changes.phases, track.phases, sample, side.second);
        addMeans(changes.counters, track.counters, sample, side.second);
    }
    for (std::vector<Change>* list : {&changes.phases, &changes.counters}) {
        std::erase_if(*list, [](const Change& change) { return change.before + change.after <= 0; });
        std::ranges::stable_sort(*list, std::greater(),
                                 [](const Change& change) { return std::abs(change.after - change.before); });
    }
    return changes;
}

std::vector<TickCost> costsByTick(const Track& before, const Track& after, TickRange shared)
{
    struct TickBin {
        std::array<double, 2> microseconds{};
        std::array<double, 2> ticks{};
    };
    const std::int64_t width = ((shared.end - shared.first) / binLimit) + 1;
    std::map<std::int64_t, TickBin> bins;
    for (const std::size_t side : {0U, 1U}) {
        const Track& track = side == 0 ? before : after;
        for (const std::size_t index : sharedIterationsOf(track, IterationKind::Update, shared).iterations) {
            const Iteration& iteration = track.iterations[index];
            TickBin& bin = bins[iteration.moment.firstTick / width * width];
            bin.microseconds.at(side) += iteration.busyUs;
            bin.ticks.at(side) += iteration.moment.ticks;
        }
    }
    std::vector<TickCost> costs;
    for (const auto& [tick, bin] : bins) {
        if (bin.ticks[0] > 0 && bin.ticks[1] > 0) {
            costs.push_back({tick, bin.microseconds[0] / bin.ticks[0], bin.microseconds[1] / bin.ticks[1]});
        }
    }
    return costs;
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

Comparison compare(const Profile& before, const Profile& after)
{
    Comparison result;
    const bool bothDrew = !before.machine.gpu.empty() && !after.machine.gpu.empty();
    result.isSameMachine = before.machine.cpu == after.machine.cpu && before.machine.build == after.machine.build &&
                           (!bothDrew || before.machine.gpu == after.machine.gpu);
    const TickRange earlier = ticksRun(before.updates);
    const TickRange later = ticksRun(after.updates);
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
    result.updates = changesOf(before.updates, after.updates, IterationKind::Update, shared);
    result.frames = changesOf(before.frames, after.frames, IterationKind::Frame, shared);
    result.ticks = costsByTick(before.updates, after.updates, shared);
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
