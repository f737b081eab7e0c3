#include "game/profile/again/rerun.h"

#include "game/profile/analysis/hitches.h"
#include "game/profile/analysis/statistics.h"

#include <algorithm>
#include <numeric>

namespace steading::profile {
namespace {

/// Reports are paced by the clock, so a repeat makes either all of them or none.
constexpr double leastShareOfReports = 0.2;

std::int64_t startOfUnbrokenPlay(const Track& updates, std::size_t index)
{
    for (; index > 0; --index) {
        const Moment& earlier = updates.iterations[index - 1].moment;
        if (earlier.firstTick + earlier.ticks != updates.iterations[index].moment.firstTick) {
            return updates.iterations[index].moment.firstTick;
        }
    }
    // Of a part of a profile, what came before is not known.
    return updates.forgotten > 0 ? 0 : updates.iterations.front().moment.firstTick;
}

std::optional<IterationPlace> placeOf(const Profile& profile, const RerunSubject& subject)
{
    if (subject.endNs <= 0) {
        return std::nullopt;
    }
    for (const IterationKind kind : iterationKinds) {
        if (const IterationRange found = iterationsBetween(profile.track(kind), subject.endNs - 1, subject.endNs);
            !found.empty()) {
            return IterationPlace{kind, found.first};
        }
    }
    return std::nullopt;
}

template <class Values>
double sumOfAll(const Values& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

} // namespace

Counts countsIn(const Track& track, IterationRange range)
{
    Counts counts;
    for (const CountColumn& counter : track.counters) {
        const auto first = counter.values.begin() + static_cast<std::ptrdiff_t>(range.first);
        if (const auto sum = std::accumulate(first, first + static_cast<std::ptrdiff_t>(range.size()), std::int64_t{0});
            sum > 0) {
            counts[counter.name] = sum;
        }
    }
    return counts;
}

Rerun rerunOf(const Profile& profile, const Iteration& update)
{
    Rerun rerun = rerunOf(profile, update.moment.firstTick, update.moment.ticks,
                          iterationsBetween(profile.updates, update.endNs - 1, update.endNs));
    rerun.subject.endNs = update.endNs;
    rerun.first = update.moment;
    return rerun;
}

Rerun rerunOf(const Profile& profile, std::int64_t firstTick, std::int64_t ticks, IterationRange updates)
{
    Rerun rerun{.subject = {firstTick, ticks}};
    if (updates.empty()) {
        return rerun;
    }
    const Track& track = profile.updates;
    const auto running = std::find_if(track.iterations.begin() + static_cast<std::ptrdiff_t>(updates.first),
                                      track.iterations.begin() + static_cast<std::ptrdiff_t>(updates.last - 1),
                                      [](const Iteration& update) { return update.moment.ticks > 0; });
    rerun.first = running->moment;
    rerun.playedSince = startOfUnbrokenPlay(track, updates.first);
    rerun.counts = countsIn(track, updates);
    for (const RouteTableBuilt& table : profile.routeTablesBuilt) {
        if (table.endNs >= track.iterations[updates.first].endNs &&
            table.endNs <= track.iterations[updates.last - 1].endNs) {
            rerun.routeTablesBuilt.push_back(table.cluster);
        }
    }
    const auto reports = std::ranges::find(track.phases, "reports", &TimeColumn::name);
    rerun.madeReports =
        updates.size() == 1 && reports != track.phases.end() &&
        sumOfAll(valuesIn(*reports, updates)) > leastShareOfReports * sumOfAll(busyTimesIn(track, updates));
    return rerun;
}

std::optional<Hitch> hitchOf(const Profile& profile, const RerunSubject& subject)
{
    const auto kept =
        std::ranges::find(profile.hitches, subject, [](const Hitch& hitch) { return subjectOf(hitch.iteration); });
    if (kept != profile.hitches.end()) {
        return *kept;
    }
    const std::optional<IterationPlace> place = placeOf(profile, subject);
    return place ? std::optional(examineIteration(profile.track(place->kind), place->kind, place->index))
                 : std::nullopt;
}

std::optional<Counts> recordedCounts(const Profile& profile, const RerunSubject& subject)
{
    const std::optional<IterationPlace> place = placeOf(profile, subject);
    return place ? std::optional(countsIn(profile.track(place->kind), {place->index, place->index + 1})) : std::nullopt;
}

} // namespace steading::profile
