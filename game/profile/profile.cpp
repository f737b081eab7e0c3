#include "game/profile/profile.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <tuple>

namespace steading::profile {
namespace {

template <typename Owner>
auto& trackOf(Owner& profile, BeatKind kind)
{
    if (kind == BeatKind::Task) {
        return profile.tasks;
    }
    return kind == BeatKind::Update ? profile.updates : profile.frames;
}

std::vector<ZoneRun> zonesAsRecorded(const Profile& profile, const Beat& beat)
{
    const std::uint64_t ringEnd = profile.zonesForgotten + profile.zones.size();
    if (beat.firstZone >= profile.zonesForgotten && beat.firstZone + beat.zoneCount <= ringEnd) {
        const auto first = profile.zones.begin() + static_cast<std::ptrdiff_t>(beat.firstZone - profile.zonesForgotten);
        return {first, first + beat.zoneCount};
    }
    const auto hitch = std::ranges::find(profile.hitches, beat, &Hitch::beat);
    return hitch == profile.hitches.end() ? std::vector<ZoneRun>() : hitch->zones;
}

template <typename Value>
std::deque<Value> partOf(const std::deque<Value>& values, BeatRange range)
{
    return {values.begin() + static_cast<std::ptrdiff_t>(range.first),
            values.begin() + static_cast<std::ptrdiff_t>(range.last)};
}

template <typename Value>
std::vector<Column<Value>> partOf(const std::vector<Column<Value>>& columns, BeatRange range)
{
    std::vector<Column<Value>> parts;
    for (const Column<Value>& column : columns) {
        Column<Value>& part = parts.emplace_back(Column<Value>{column.name, partOf(column.values, range)});
        part.total = std::accumulate(part.values.begin(), part.values.end(), 0.0);
    }
    return parts;
}

/// Copies a beat's zones from one profile's ring to the end of another's.
void carryZones(const Profile& from, Profile& to, Beat& beat)
{
    const std::vector<ZoneRun> zones = zonesAsRecorded(from, beat);
    const auto hitch = std::ranges::find(to.hitches, beat, &Hitch::beat);
    beat.firstZone = to.zones.size();
    beat.zoneCount = static_cast<std::uint32_t>(zones.size());
    to.zones.insert(to.zones.end(), zones.begin(), zones.end());
    if (hitch != to.hitches.end()) {
        hitch->beat = beat;
    }
}

} // namespace

const Track& Profile::track(BeatKind kind) const
{
    return trackOf(*this, kind);
}

Track& Profile::track(BeatKind kind)
{
    return trackOf(*this, kind);
}

std::string_view nameOf(BeatKind kind)
{
    if (kind == BeatKind::Task) {
        return "task";
    }
    return kind == BeatKind::Update ? "update" : "frame";
}

BeatRange allBeats(const Track& track)
{
    return {0, track.beats.size()};
}

BeatRange beatsBetween(const Track& track, std::int64_t fromNs, std::int64_t toNs)
{
    const auto firstEndingAfter = [&](std::int64_t time) {
        const auto found = std::ranges::upper_bound(track.beats, time, {}, &Beat::endNs);
        return static_cast<std::size_t>(found - track.beats.begin());
    };
    return {firstEndingAfter(fromNs), firstEndingAfter(std::max(fromNs, toNs))};
}

std::vector<BeatPlace> beatsInOrder(const Profile& profile)
{
    std::vector<BeatPlace> places;
    for (const BeatKind kind : beatKinds) {
        for (std::size_t index = 0; index < profile.track(kind).beats.size(); ++index) {
            places.push_back({kind, index});
        }
    }
    std::ranges::stable_sort(places, {},
                             [&](BeatPlace place) { return profile.track(place.kind).beats[place.index].startNs; });
    return places;
}

std::vector<ZoneRun> zonesOf(const Profile& profile, const Beat& beat)
{
    std::vector<ZoneRun> zones = zonesAsRecorded(profile, beat);
    std::ranges::stable_sort(zones, {}, [](const ZoneRun& zone) { return std::tuple(zone.startNs, zone.depth); });
    return zones;
}

Profile excerpt(const Profile& profile, std::int64_t fromNs, std::int64_t toNs)
{
    Profile part;
    part.machine = profile.machine;
    part.threads = profile.threads;
    part.sites = profile.sites;
    part.thresholds = profile.thresholds;
    part.memoryBytes = profile.memoryBytes;
    part.hashes = profile.hashes;
    std::ranges::copy_if(profile.hitches, std::back_inserter(part.hitches),
                         [&](const Hitch& hitch) { return hitch.beat.endNs > fromNs && hitch.beat.endNs <= toNs; });
    for (const BeatKind kind : beatKinds) {
        const Track& whole = profile.track(kind);
        const BeatRange range = beatsBetween(whole, fromNs, toNs);
        Track& track = part.track(kind);
        track.beats = partOf(whole.beats, range);
        track.phases = partOf(whole.phases, range);
        track.gpuPhases = partOf(whole.gpuPhases, range);
        track.counters = partOf(whole.counters, range);
        for (Beat& beat : track.beats) {
            carryZones(profile, part, beat);
        }
    }
    return part;
}

std::int64_t latestNs(const Profile& profile)
{
    std::int64_t latest = 0;
    for (const Track* track : {&profile.updates, &profile.frames, &profile.tasks}) {
        if (!track->beats.empty()) {
            latest = std::max(latest, track->beats.back().endNs);
        }
    }
    return latest;
}

std::int64_t bytesHeld(const Profile& profile)
{
    std::size_t bytes = profile.zones.size() * sizeof(ZoneRun);
    for (const Track* track : {&profile.updates, &profile.frames, &profile.tasks}) {
        const std::size_t columns = track->phases.size() + track->gpuPhases.size() + track->counters.size();
        bytes += track->beats.size() * (sizeof(Beat) + (columns * sizeof(float)));
        bytes += track->months.size() * track->phases.size() * sizeof(double);
    }
    for (const Hitch& hitch : profile.hitches) {
        bytes += sizeof(Hitch) + (hitch.zones.size() * sizeof(ZoneRun));
    }
    return static_cast<std::int64_t>(bytes);
}

} // namespace steading::profile
