// What running a moment again has found, as plain values. A profile keeps them, so they go into its files.
#pragma once

#include "game/profile/stacks/stacks.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace steading::profile {

/// Exact counts of work, by the counter's name. None is zero.
using Counts = std::map<std::string, std::int64_t, std::less<>>;

/// All of them added up, as one measure by which to rank.
[[nodiscard]] std::int64_t workOf(const Counts& counts);

/// What a phase, a kind, a job or an entity cost in one run.
struct Cost {
    std::string name;
    double microseconds = 0;
    std::int64_t calls = 0;
    Counts counts = {};

    bool operator==(const Cost&) const = default;
};

struct ZoneArgument {
    std::string name;
    std::int64_t value = 0; ///< Of a cell, its x.
    std::int32_t y = 0;
    bool isCell = false;

    bool operator==(const ZoneArgument&) const = default;
};

/// One run of a zone that has arguments, with all that ran inside it.
struct ZoneCall {
    Cost cost;
    std::int64_t tick = 0;
    std::vector<ZoneArgument> arguments = {};

    bool operator==(const ZoneCall&) const = default;
};

/// One entity's share of a run. The cost is named as its path, such as "citizens[3]" or "town"; or is unnamed, and
/// stands for the calls that no entity made.
struct EntityCost {
    Cost cost;
    std::string kind = {}; ///< Its table in the state.
    std::uint32_t index = 0;
    std::uint32_t generation = 0;
    std::string title = {}; ///< A citizen's name.
    // Of the turn in which it did most work.
    std::int64_t tick = 0;
    std::string job = {};
    std::vector<ZoneCall> calls = {}; ///< The few with most work.

    bool operator==(const EntityCost&) const = default;
};

struct RunTime {
    float wallUs = 0;
    float processorUs = 0;

    bool operator==(const RunTime&) const = default;
};

/// What was run again: one iteration, or a range of ticks.
struct RerunSubject {
    std::int64_t firstTick = 0;
    std::int64_t ticks = 0;
    std::int64_t endNs = 0; ///< Of the iteration, which tells it from others at its tick. 0 for a range.

    bool operator==(const RerunSubject&) const = default;
};

/// Lists are costliest first, by time.
struct Explanation {
    RerunSubject subject;
    std::vector<RunTime> runs = {}; ///< Timed with neither a watcher nor samples.
    Counts counts = {};             ///< Of one run.
    std::vector<Cost> phases = {};  ///< Without the time that they waited.
    std::vector<EntityCost> entities = {};
    std::vector<Cost> jobs = {}; ///< Named as "haul (citizens)".
    std::vector<Cost> kinds = {};
    Stacks stacks = {}; ///< Weighed in microseconds of the median run.
    std::int32_t runsSampled = 0;

    bool operator==(const Explanation&) const = default;
};

/// Of all its phases.
[[nodiscard]] double wholeUs(const Explanation& explanation);
[[nodiscard]] double medianWallUs(const Explanation& explanation);
[[nodiscard]] double medianProcessorUs(const Explanation& explanation);

} // namespace steading::profile
