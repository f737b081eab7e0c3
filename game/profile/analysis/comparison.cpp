#include "game/profile/analysis/comparison.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace steading::profile {
namespace {

constexpr std::int64_t placeLimit = 1000;

/// Runs in one process share their caches and their clock speed, so they understate the noise
/// between one day and the next. No difference below this share is called real.
constexpr double leastNoise = 0.03;

struct Ticks {
    std::int64_t first = std::numeric_limits<std::int64_t>::max();
    std::int64_t end = 0;
};

Ticks ticksRun(const Track& updates)
{
    Ticks ticks;
    for (const Beat& beat : updates.beats) {
        if (beat.moment.ticks > 0) {
            ticks.first = std::min(ticks.first, beat.moment.firstTick);
            ticks.end = std::max(ticks.end, beat.moment.firstTick + beat.moment.ticks);
        }
    }
    return ticks;
}

/// The beats of a track that lie in the shared ticks, and how many ticks or frames they stand for.
struct Sample {
    std::vector<std::size_t> beats;
    double units = 0;
};

Sample sampleOf(const Track& track, BeatKind kind, Ticks shared)
{
    Sample sample;
    for (std::size_t index = 0; index < track.beats.size(); ++index) {
        const Moment& moment = track.beats[index].moment;
        const int units = kind == BeatKind::Frame ? 1 : moment.ticks;
        if (units > 0 && moment.firstTick >= shared.first && moment.firstTick + moment.ticks <= shared.end) {
            sample.beats.push_back(index);
            sample.units += units;
        }
    }
    return sample;
}

template <typename ValueAt>
double meanOf(const Sample& sample, const ValueAt& valueAt)
{
    double total = 0;
    for (const std::size_t index : sample.beats) {
        total += valueAt(index);
    }
    return total / sample.units;
}

template <typename Value>
void addMeans(std::vector<Change>& changes, const std::vector<Column<Value>>& columns, const Sample& sample,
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

TrackChanges changesOf(const Track& before, const Track& after, BeatKind kind, Ticks shared)
{
    TrackChanges changes{{std::string(nameOf(kind))}, {}, {}};
    for (const auto& side : {std::pair(&before, &Change::before), std::pair(&after, &Change::after)}) {
        const Track& track = *side.first;
        const Sample sample = sampleOf(track, kind, shared);
        if (sample.beats.empty()) {
            return {};
        }
        changes.whole.*side.second = meanOf(sample, [&](std::size_t index) { return track.beats[index].busyUs; });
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

std::vector<TickCost> costsByTick(const Track& before, const Track& after, Ticks shared)
{
    struct Place {
        std::array<double, 2> microseconds{};
        std::array<double, 2> ticks{};
    };
    const std::int64_t width = ((shared.end - shared.first) / placeLimit) + 1;
    std::map<std::int64_t, Place> places;
    for (const std::size_t side : {0U, 1U}) {
        const Track& track = side == 0 ? before : after;
        for (const std::size_t index : sampleOf(track, BeatKind::Update, shared).beats) {
            const Beat& beat = track.beats[index];
            Place& place = places[beat.moment.firstTick / width * width];
            place.microseconds.at(side) += beat.busyUs;
            place.ticks.at(side) += beat.moment.ticks;
        }
    }
    std::vector<TickCost> costs;
    for (const auto& [tick, place] : places) {
        if (place.ticks[0] > 0 && place.ticks[1] > 0) {
            costs.push_back({tick, place.microseconds[0] / place.ticks[0], place.microseconds[1] / place.ticks[1]});
        }
    }
    return costs;
}

Verdict verdictOn(Change change, const std::vector<double>& means)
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
    const Ticks earlier = ticksRun(before.updates);
    const Ticks later = ticksRun(after.updates);
    const Ticks shared{std::max(earlier.first, later.first), std::min(earlier.end, later.end)};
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
    result.updates = changesOf(before.updates, after.updates, BeatKind::Update, shared);
    result.frames = changesOf(before.frames, after.frames, BeatKind::Frame, shared);
    result.ticks = costsByTick(before.updates, after.updates, shared);
    return result;
}

bool Verdict::isReal() const
{
    return std::abs(change.after - change.before) > noise;
}

std::vector<Verdict> weigh(const std::vector<TrackChanges>& runs)
{
    if (runs.empty() || runs.front().phases.empty()) {
        return {};
    }
    std::vector<double> means(runs.size());
    std::ranges::transform(runs, means.begin(), [](const TrackChanges& run) { return run.whole.after; });
    std::vector<Verdict> verdicts{verdictOn(runs.front().whole, means)};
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
