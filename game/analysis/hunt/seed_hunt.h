// All that is done with one seed: playing it, and shrinking what it finds to a script.
#pragma once

#include "game/analysis/hunt/hunt_plan.h"

namespace steading::analysis {

/// How an earlier run of the seed ended.
struct SeedCrash {
    std::uint64_t step = 0;
    Tick tick;
    std::string cause;
    bool isAHang = false; ///< It is not shrunk, since each trial would take as long again.
};

/// It may crash, so call it in a process of its own. After a crash, call it again with that: it then stops short of the
/// step, and shrinks the crash as it would any other failure.
SeedResult huntSeed(const HuntPlan& plan, std::uint64_t seed, SeedProgress& progress,
                    const std::optional<SeedCrash>& crash = {});

/// For a crash that cannot be shrunk, as in the founding. It plays nothing.
SeedResult unshrunkCrash(const HuntPlan& plan, std::uint64_t seed, const SeedCrash& crash);

} // namespace steading::analysis
