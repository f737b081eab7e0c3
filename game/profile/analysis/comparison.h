// Two profiles of the same play, set side by side over the ticks that both cover.
#pragma once

#include "game/profile/analysis/measure.h"
#include "game/profile/profile.h"

#include <optional>

namespace steading::profile {

/// A mean before and after, for each unit of a Divisor.
struct Change {
    std::string name;
    double before = 0;
    double after = 0;
};

/// Each list has the greatest difference first. Times are in microseconds.
struct TrackChanges {
    Change whole;
    Change processor; ///< 0 on a side that does not know it.
    std::vector<Change> phases;
    std::vector<Change> gpuPhases;
    std::vector<Change> counters;
    Change allocations;
};

/// What costs are divided by.
struct Divisor {
    enum class Kind : std::uint8_t {
        Step,    ///< a tick in updates, and a frame in frames
        Citizen, ///< in one step
        Counter,
    };

    Kind kind = Kind::Step;
    std::string counter = {};
};

struct TickRange {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

/// From the first that its updates ran to the end of the last.
[[nodiscard]] TickRange ticksOf(const Profile& profile);

/// The iterations of one kind that lie within some ticks.
struct Stretch {
    const Profile& profile;
    IterationKind kind = IterationKind::Update;
    TickRange ticks;
};

/// Empty if either has nothing to divide by.
[[nodiscard]] TrackChanges changesOf(const Stretch& before, const Stretch& after, const Divisor& divisor = {});

struct TickCost {
    std::int64_t tick = 0;
    double cost = 0;
};

/// The costliest iteration in each of at most `spans` even parts of the ticks, so that no spike is averaged away.
[[nodiscard]] std::vector<TickCost> worstCosts(const Stretch& stretch, const Measure& measure, const Divisor& divisor,
                                               std::int64_t spans);

struct Comparison {
    std::int64_t firstTick = 0;
    std::int64_t endTick = 0; ///< Equal to `firstTick` when the profiles share no tick.
    bool isSameMachine = false;

    int hashesCompared = 0;
    std::optional<std::int64_t> firstDifferentTick;

    TrackChanges updates;
    TrackChanges frames; ///< Empty unless both profiles drew.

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
