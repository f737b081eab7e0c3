#include "game/profile/analysis/hitches.h"

#include "game/profile/analysis/statistics.h"

#include <algorithm>

namespace steading::profile {
namespace {

constexpr std::size_t hitchLimit = 500;
constexpr std::ptrdiff_t hitchesWithZones = 32;
constexpr std::size_t standoutLimit = 6;

/// A phase stands out when it explains this share of the beat's time over its median.
constexpr double leastShareOfExcess = 0.03;
/// A counter stands out at this multiple of its median.
constexpr double leastCounterRatio = 2;

BeatRange before(std::size_t index)
{
    return {index - std::min(index, recentBeats), index};
}

bool exceeds(const HitchThresholds& thresholds, double busyUs, double medianUs)
{
    return busyUs > thresholds.milliseconds * 1000 && busyUs > thresholds.timesMedian * medianUs;
}

bool isHitch(const Track& track, std::size_t index, const HitchThresholds& thresholds)
{
    const double busyUs = track.beats[index].busyUs;
    // The first test spares nearly every beat the median. The first beat has none to be held to.
    return index > 0 && exceeds(thresholds, busyUs, 0) &&
           exceeds(thresholds, busyUs, medianOf(busyTimesIn(track, before(index))));
}

/// The columns whose `weight` at a beat is at least `least`, weightiest first.
template <typename Value, typename Weight>
std::vector<Standout> standouts(const std::vector<Column<Value>>& columns, std::size_t index, const Weight& weight,
                                double least)
{
    std::vector<Standout> found;
    for (const Column<Value>& column : columns) {
        if (column.values[index] > 0) {
            Standout standout{column.name, static_cast<double>(column.values[index]),
                              medianOf(valuesIn(column, before(index)))};
            if (weight(standout) >= least) {
                found.push_back(std::move(standout));
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), weight);
    found.resize(std::min(found.size(), standoutLimit));
    return found;
}

float severity(const Hitch& hitch)
{
    return hitch.beat.busyUs;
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
    newcomer.zones = zonesOf(profile, newcomer.beat);
}

/// The beats of a track that are hitches, or the worst of them if there are too many to keep.
std::vector<std::size_t> hitchIndexes(const Track& track, const HitchThresholds& thresholds)
{
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < track.beats.size(); ++index) {
        if (isHitch(track, index, thresholds)) {
            indexes.push_back(index);
        }
    }
    std::ranges::sort(indexes, std::greater(), [&](std::size_t index) { return track.beats[index].busyUs; });
    indexes.resize(std::min(indexes.size(), hitchLimit));
    return indexes;
}

} // namespace

Hitch examineBeat(const Track& track, BeatKind kind, std::size_t index)
{
    Hitch hitch;
    hitch.kind = kind;
    hitch.beat = track.beats[index];
    hitch.medianUs = medianOf(busyTimesIn(track, before(index)));
    const double excessUs = std::max(hitch.beat.busyUs - hitch.medianUs, 0.0);
    const auto excess = [](const Standout& phase) { return phase.value - phase.median; };
    const auto ratio = [](const Standout& count) { return (count.value + 1) / (count.median + 1); };
    hitch.phases = standouts(track.phases, index, excess, excessUs * leastShareOfExcess);
    hitch.counters = standouts(track.counters, index, ratio, leastCounterRatio);
    return hitch;
}

std::optional<Hitch> judgeBeat(const Profile& profile, BeatKind kind, std::size_t index)
{
    const Track& track = profile.track(kind);
    if (!isHitch(track, index, profile.thresholds)) {
        return std::nullopt;
    }
    return examineBeat(track, kind, index);
}

void keepHitch(Profile& profile, Hitch hitch)
{
    std::vector<Hitch>& hitches = profile.hitches;
    if (hitches.size() >= hitchLimit) {
        hitches.erase(std::ranges::min_element(hitches, {}, severity));
    }
    shareOutZones(profile, hitch);
    const auto place =
        std::ranges::upper_bound(hitches, hitch.beat.endNs, {}, [](const Hitch& kept) { return kept.beat.endNs; });
    hitches.insert(place, std::move(hitch));
}

void judgeAgain(Profile& profile)
{
    std::erase_if(profile.hitches,
                  [&](const Hitch& hitch) { return !exceeds(profile.thresholds, hitch.beat.busyUs, hitch.medianUs); });
    for (const BeatKind kind : {BeatKind::Update, BeatKind::Frame}) {
        const Track& track = profile.track(kind);
        for (const std::size_t index : hitchIndexes(track, profile.thresholds)) {
            const Beat& beat = track.beats[index];
            if (std::ranges::find(profile.hitches, beat, &Hitch::beat) == profile.hitches.end()) {
                keepHitch(profile, examineBeat(track, kind, index));
            }
        }
    }
}

} // namespace steading::profile
