// Plays many seeds, each in a process of its own, so that one that crashes takes no other with it. What comes of a seed
// depends on the plan and that seed alone.
#pragma once

#include "game/analysis/hunt/hunt_plan.h"

#include <functional>
#include <stop_token>

namespace steading::analysis {

/// `first`, and then every `step`th.
struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
    std::uint64_t step = 1;
};

struct HuntProgress {
    Ticks played = 0;
    std::size_t findsBeingShrunk = 0;
};

/// Both are called on the hunting thread.
struct HuntListener {
    std::function<void(const SeedResult& result, double seconds)> onSeed; ///< In the order in which they end.
    std::function<void(HuntProgress)> onProgress;                         ///< Many times a second.
};

/// Gives the ticks that were played. It forks, so the program must have no other thread. Once it is stopped, the seeds
/// under way end as interrupted, or as finds that are shrunk as far as they came. `jobs` of 0 means every core.
Result<Ticks> hunt(const HuntPlan& plan, SeedRange seeds, unsigned jobs, const std::stop_token& stop,
                   const HuntListener& listener);

} // namespace steading::analysis
