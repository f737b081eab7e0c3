// Judges a hitch by what came of running it again: first by its exact counters, and only then by time.
#pragma once

#include "game/profile/profile.h"
#include "game/profile/stacks/function_costs.h"

namespace steading::profile {

enum class WorkVerdict : std::uint8_t {
    Usual,    ///< No counter stood out in the hitch.
    CameBack, ///< Every counter that stood out did so again.
    Differs,  ///< One did not, so the runs did not do what the hitch did.
};

enum class TimeVerdict : std::uint8_t {
    CameBack,
    Waited,    ///< For most of the excess, the thread was not running.
    Elsewhere, ///< Most of the excess lay in phases that the runs did not enter, such as saving.
    Gone,      ///< The thread was running, but slowly: on cold memory, or a core that it shared.
};

struct HitchVerdict {
    WorkVerdict work = WorkVerdict::Usual;
    TimeVerdict time = TimeVerdict::Gone;
    Outlier counter = {};      ///< That `work` rests on, as it was in the hitch.
    std::int64_t repeated = 0; ///< That counter in one run.
};

[[nodiscard]] HitchVerdict judge(const Hitch& hitch, const Explanation& explanation);

/// The function that most likely made it a hitch. None unless its cost came back.
[[nodiscard]] std::optional<FunctionCost> causeOf(const Hitch& hitch, const Explanation& explanation);

} // namespace steading::profile
