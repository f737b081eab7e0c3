#include "game/profile/profile.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <tuple>

namespace steading::profile {
namespace {

template <typename Owner>
auto& trackOf(Owner& profile, IterationKind kind)
{
    if (kind == IterationKind::Task) {
        return profile.tasks;
    }
    return kind == IterationKind::Update ? profile.updates : profile.frames;
}

std::vector<ZoneRun> zonesAsRecorded(const Profile& profile, const Iteration& iteration)
{
    const std::uint64_t ringEnd = profile.zonesForgotten + profile.zones.size();
    if (iteration.firstZone >= profile.zonesForgotten && iteration.firstZone + iteration.zoneCount <= ringEnd) {
        const auto first =
            profile.zones.begin() + static_cast<std::ptrdiff_t>(iteration.firstZone - profile.zonesForgotten);
        return {first, first + iteration.zoneCount};
    }
    const auto hitch = std::ranges::find(profile.hitches, iteration, &Hitch::iteration);
    return hitch == profile.hitches.end() ? std::vector<ZoneRun>() : hitch->zones;
}

template <typename Value>
std::pmr::deque<Value> partOf(const std::pmr::deque<Value>& values, IterationRange range)
{
    return {values.begin() + static_cast<std::ptrdiff_t>(range.first),
            values.begin() + static_cast<std::ptrdiff_t>(range.last)};
}

template <typename Value>
std::vector<Column<Value>> partOf(const std::vector<Column<Value>>& columns, IterationRange range)
{
    std::vector<Column<Value>> parts;
    for (const Column<Value>& column : columns) {
        Column<Value>& part = parts.emplace_back(Column<Value>{column.name, partOf(column.values, range)});
        part.total = std::accumulate(part.values.begin(), part.values.end(), 0.0);
    }
    return parts;
}

/// Copies an iteration's zones from one profile's ring to the end of another's.
void carryZones(const Profile& from, Profile& to, Iteration& iteration)
{
    const std::vector<ZoneRun> zones = zonesAsRecorded(from, iteration);
    const auto hitch = std::ranges::find(to.hitches, iteration, &Hitch::iteration);
    iteration.firstZone = to.zones.size();
    iteration.zoneCount = static_cast<std::uint32_t>(zones.size());
    to.zones.insert(to.zones.end(), zones.begin(), zones.end());
    if (hitch != to.hitches.end()) {
        hitch->iteration = iteration;
    }
}

/// Whether a profile has the iteration that was run again, or the update with which such a range began.
bool holds(const Profile& profile, const RerunSubject& subject)
{
    const auto isIt = [&](const Iteration& iteration) {
        const Moment& moment = iteration.moment;
        return subject.endNs != 0
                   ? iteration.endNs == subject.endNs
                   : moment.firstTick <= subject.firstTick && subject.firstTick < moment.firstTick + moment.ticks;
    };
    return std::ranges::any_of(profile.updates.iterations, isIt) ||
           std::ranges::any_of(profile.frames.iterations, isIt) ||
           std::ranges::any_of(profile.hitches, isIt, &Hitch::iteration);
}

} // namespace

const Track& Profile::track(IterationKind kind) const
{
    return trackOf(*this, kind);
}

Track& Profile::track(IterationKind kind)
{
    return trackOf(*this, kind);
}

std::string_view nameOf(IterationKind kind)
{
    if (kind == IterationKind::Task) {
        return "task";
    }
    return kind == IterationKind::Update ? "update" : "frame";
}

IterationRange allIterations(const Track& track)
{
    return {0, track.iterations.size()};
}

IterationRange iterationsBetween(const Track& track, std::int64_t fromNs, std::int64_t toNs)
{
    const auto firstEndingAfter = [&](std::int64_t time) {
        const auto found = std::ranges::upper_bound(track.iterations, time, {}, &Iteration::endNs);
        return static_cast<std::size_t>(found - track.iterations.begin());
    };
    return {firstEndingAfter(fromNs), firstEndingAfter(std::max(fromNs, toNs))};
}

std::vector<IterationPlace> iterationsInOrder(const Profile& profile)
{
    std::vector<IterationPlace> places;
    for (const IterationKind kind : iterationKinds) {
        for (std::size_t index = 0; index < profile.track(kind).iterations.size(); ++index) {
            places.push_back({kind, index});
        }
    }
    std::ranges::stable_sort(
        places, {}, [&](IterationPlace place) { return profile.track(place.kind).iterations[place.index].startNs; });
    return places;
}

std::vector<ZoneRun> zonesOf(const Profile& profile, const Iteration& iteration)
{
    std::vector<ZoneRun> zones = zonesAsRecorded(profile, iteration);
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
    std::ranges::copy_if(profile.hitches, std::back_inserter(part.hitches), [&](const Hitch& hitch) {
        return hitch.iteration.endNs > fromNs && hitch.iteration.endNs <= toNs;
    });
    for (const IterationKind kind : iterationKinds) {
        const Track& whole = profile.track(kind);
        const IterationRange range = iterationsBetween(whole, fromNs, toNs);
        Track& track = part.track(kind);
        track.forgotten = whole.forgotten + range.first;
        track.iterations = partOf(whole.iterations, range);
        track.phases = partOf(whole.phases, range);
        track.gpuPhases = partOf(whole.gpuPhases, range);
        track.counters = partOf(whole.counters, range);
        for (Iteration& iteration : track.iterations) {
            carryZones(profile, part, iteration);
        }
    }
    std::ranges::copy_if(profile.routeTablesBuilt, std::back_inserter(part.routeTablesBuilt),
                         [&](RouteTableBuilt table) { return table.endNs > fromNs && table.endNs <= toNs; });
    std::ranges::copy_if(profile.explanations, std::back_inserter(part.explanations),
                         [&](const Explanation& one) { return holds(part, one.subject); });
    return part;
}

void keepExplanation(Profile& profile, Explanation explanation)
{
    constexpr std::size_t mostExplanations = 32;
    std::erase_if(profile.explanations, [&](const Explanation& old) { return old.subject == explanation.subject; });
    if (profile.explanations.size() >= mostExplanations) {
        profile.explanations.erase(profile.explanations.begin());
    }
    profile.explanations.push_back(std::move(explanation));
}

const Explanation* explanationOf(const Profile& profile, const RerunSubject& subject)
{
    const auto found = std::ranges::find(profile.explanations, subject, &Explanation::subject);
    return found == profile.explanations.end() ? nullptr : &*found;
}

RerunSubject subjectOf(const Iteration& iteration)
{
    return {iteration.moment.firstTick, iteration.moment.ticks, iteration.endNs};
}

std::int64_t latestNs(const Profile& profile)
{
    std::int64_t latest = 0;
    for (const Track* track : {&profile.updates, &profile.frames, &profile.tasks}) {
        if (!track->iterations.empty()) {
            latest = std::max(latest, track->iterations.back().endNs);
        }
    }
    return latest;
}

std::int64_t bytesHeld(const Track& track)
{
    const std::size_t columns = track.phases.size() + track.gpuPhases.size() + track.counters.size();
    return static_cast<std::int64_t>((track.iterations.size() * (sizeof(Iteration) + (columns * sizeof(float)))) +
                                     (track.months.size() * track.phases.size() * sizeof(double)));
}

std::int64_t bytesHeld(const Profile& profile)
{
    std::size_t bytes = profile.zones.size() * sizeof(ZoneRun);
    for (const Hitch& hitch : profile.hitches) {
        bytes += sizeof(Hitch) + (hitch.zones.size() * sizeof(ZoneRun));
    }
    bytes += profile.routeTablesBuilt.size() * sizeof(RouteTableBuilt);
    for (const Explanation& explanation : profile.explanations) {
        const Stacks& stacks = explanation.stacks;
        bytes += (stacks.frames.size() * sizeof(StackFrame)) + (stacks.stacks.size() * sizeof(CallStack)) +
                 (stacks.functions.size() * sizeof(Function)) + (explanation.entities.size() * sizeof(EntityCost));
    }
    return static_cast<std::int64_t>(bytes) + bytesHeld(profile.updates) + bytesHeld(profile.frames) +
           bytesHeld(profile.tasks);
}

} // namespace steading::profile
