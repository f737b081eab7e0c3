#include "game/profile/analysis/hitches.h"

#include "game/profile/analysis/statistics.h"

#include <algorithm>

namespace steading::profile {
namespace {

constexpr std::size_t hitchLimit = 500;
constexpr std::ptrdiff_t hitchesWithZones = 32;
constexpr std::size_t outlierLimit = 6;

/// A phase stands out when it explains this share of the iteration's time over its median.
constexpr double leastShareOfExcess = 0.03;
/// A counter stands out at this multiple of its median.
constexpr double leastCounterRatio = 2;

IterationRange before(std::size_t index)
{
    return {index - std::min(index, recentIterations), index};
}

bool exceeds(const HitchThresholds& thresholds, double busyUs, double medianUs)
{
    return busyUs > thresholds.milliseconds * 1000 && busyUs > thresholds.timesMedian * medianUs;
}

bool isHitch(const Track& track, std::size_t index, const HitchThresholds& thresholds)
{
    const double busyUs = track.iterations[index].busyUs;
    // The fixed threshold is tested first, since the median is costly. The first iteration has no median.
    return index > 0 && exceeds(thresholds, busyUs, 0) &&
           exceeds(thresholds, busyUs, medianOf(busyTimesIn(track, before(index))));
}

/// The columns whose `weight` at an iteration is at least `least`, greatest first.
template <typename Value, typename Weight>
std::vector<Outlier> outliers(const std::vector<Column<Value>>& columns, std::size_t index, const Weight& weight,
                              double least)
{
    std::vector<Outlier> found;
    for (const Column<Value>& column : columns) {
        if (column.values[index] > 0) {
            Outlier outlier{column.name, static_cast<double>(column.values[index]),
                            medianOf(valuesIn(column, before(index)))};
            if (weight(outlier) >= least) {
                found.push_back(std::move(outlier));
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), weight);
    found.resize(std::min(found.size(), outlierLimit));
    return found;
}

float severity(const Hitch& hitch)
{
    return hitch.iteration.busyUs;
}

void shareOutZones(Profile& profile, Hitch& newcomer)
{
    Hitch* mildest = nullptr;
    std::ptrdiff_t holders = 0;
    for (Hitch& hitch : profile.hitches) {
        if (!hitch.zones.empty()) {
            ++holders;
            mildest = mildest == nullptr || severity(hitch) < severity(*mildest) ? &hitch : mildest;
        }
    }
    if (mildest != nullptr && holders >= hitchesWithZones) {
        if (severity(newcomer) <= severity(*mildest)) {
            return;
        }
        mildest->zones = std::vector<ZoneRun>();
    }
    newcomer.zones = zonesOf(profile, newcomer.iteration);
}

/// The iterations of a track that are hitches, or the worst of them if there are too many to keep.
std::vector<std::size_t> hitchIndexes(const Track& track, const HitchThresholds& thresholds)
{
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < track.iterations.size(); ++index) {
        if (isHitch(track, index, thresholds)) {
            indexes.push_back(index);
        }
    }
    std::ranges::sort(indexes, std::greater(), [&](std::size_t index) { return track.iterations[index].busyUs; });
    indexes.resize(std::min(indexes.size(), hitchLimit));
    return indexes;
}

} // namespace

Hitch examineIteration(const Track& track, IterationKind kind, std::size_t index)
{
    Hitch hitch;
    hitch.kind = kind;
    hitch.iteration = track.iterations[index];
    hitch.medianUs = medianOf(busyTimesIn(track, before(index)));
    const double excessUs = std::max(hitch.iteration.busyUs - hitch.medianUs, 0.0);
    const auto excess = [](const Outlier& phase) { return phase.value - phase.median; };
    const auto ratio = [](const Outlier& count) { return (count.value + 1) / (count.median + 1); };
    hitch.phases = outliers(track.phases, index, excess, excessUs * leastShareOfExcess);
    hitch.counters = outliers(track.counters, index, ratio, leastCounterRatio);
    return hitch;
}

std::optional<Hitch> detectHitch(const Profile& profile, IterationKind kind, std::size_t index)
{
    const Track& track = profile.track(kind);
    if (!isHitch(track, index, profile.thresholds)) {
        return std::nullopt;
    }
    return examineIteration(track, kind, index);
}

void keepHitch(Profile& profile, Hitch hitch)
{
    std::vector<Hitch>& hitches = profile.hitches;
    if (hitches.size() >= hitchLimit) {
        hitches.erase(std::ranges::min_element(hitches, {}, severity));
    }
    shareOutZones(profile, hitch);
    const auto place = std::ranges::upper_bound(hitches, hitch.iteration.endNs, {},
                                                [](const Hitch& kept) { return kept.iteration.endNs; });
    hitches.insert(place, std::move(hitch));
}

void redetectHitches(Profile& profile)
{
    std::erase_if(profile.hitches, [&](const Hitch& hitch) {
        return !exceeds(profile.thresholds, hitch.iteration.busyUs, hitch.medianUs);
    });
    for (const IterationKind kind : {IterationKind::Update, IterationKind::Frame}) {
        const Track& track = profile.track(kind);
        for (const std::size_t index : hitchIndexes(track, profile.thresholds)) {
            const Iteration& iteration = track.iterations[index];
            if (std::ranges::find(profile.hitches, iteration, &Hitch::iteration) == profile.hitches.end()) {
                keepHitch(profile, examineIteration(track, kind, index));
            }
        }
    }
}

} // namespace steading::profile
