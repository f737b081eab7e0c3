// What a profile knows of how some updates were played: all that it takes, beside the game's history, to play them
// again in the same way.
#pragma once

#include "game/profile/profile.h"

#include <optional>

namespace steading::profile {

struct Rerun {
    RerunSubject subject;
    Moment first = {}; ///< Of the first update, which the others are taken to be like.
    /// From this tick on the game was played without a break, which filled its caches.
    std::int64_t playedSince = 0;
    Counts counts = {};
    std::vector<std::uint32_t> routeTablesBuilt = {};
    bool madeReports = false; ///< Whether the docks' reports took a part of the time that matters.

    bool operator==(const Rerun&) const = default;
};

/// The sum of each counter over some iterations.
[[nodiscard]] Counts countsIn(const Track& track, IterationRange range);

/// Of one update, which may have left the track since it was a hitch.
[[nodiscard]] Rerun rerunOf(const Profile& profile, const Iteration& update);

/// Of a range of ticks, as they were last played in the updates given. With none, nothing is known but the ticks.
[[nodiscard]] Rerun rerunOf(const Profile& profile, std::int64_t firstTick, std::int64_t ticks, IterationRange updates);

/// The iteration that was run again, beside those before it. None for a range, or if the profile has forgotten it.
[[nodiscard]] std::optional<Hitch> hitchOf(const Profile& profile, const RerunSubject& subject);
/// Its counters, likewise.
[[nodiscard]] std::optional<Counts> recordedCounts(const Profile& profile, const RerunSubject& subject);

} // namespace steading::profile
