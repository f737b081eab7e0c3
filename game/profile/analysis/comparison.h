// Two profiles of the same play, set side by side over the ticks that both cover.
#pragma once

#include "game/profile/profile.h"

#include <optional>

namespace steading::profile {

/// A mean before and after: for each tick in updates, and for each frame in frames.
struct Change {
    std::string name;
    double before = 0;
    double after = 0;
};

/// What a tick cost in one range of ticks, in microseconds.
struct TickCost {
    std::int64_t tick = 0;
    double before = 0;
    double after = 0;
};

struct TrackChanges {
    Change whole;
    std::vector<Change> phases; ///< In microseconds, greatest difference first.
    std::vector<Change> counters;
};

struct Comparison {
    std::int64_t firstTick = 0;
    std::int64_t endTick = 0; ///< Equal to `firstTick` when the profiles share no tick.
    bool isSameMachine = false;

    int hashesCompared = 0;
    std::optional<std::int64_t> firstDifferentTick;

    TrackChanges updates;
    TrackChanges frames;         ///< Empty unless both profiles drew.
    std::vector<TickCost> ticks; ///< At most a thousand ranges.

    [[nodiscard]] bool isProvenSame() const { return hashesCompared > 0 && !firstDifferentTick; }
};

[[nodiscard]] Comparison compare(const Profile& before, const Profile& after);

/// An earlier figure against the mean of several new runs.
struct WeighedChange {
    Change change;
    double noise = 0; ///< A difference smaller than this may well be chance.

    [[nodiscard]] bool isReal() const;
};

/// The whole and then each phase of a track, from comparisons of one profile with several runs.
[[nodiscard]] std::vector<WeighedChange> weigh(const std::vector<TrackChanges>& runs);

} // namespace steading::profile
