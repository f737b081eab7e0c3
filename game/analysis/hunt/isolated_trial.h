// A trial in a process of its own, for which a crash is just another way to end.
#pragma once

#include "game/analysis/shrinking/trial.h"

#include <atomic>

namespace steading::analysis {

struct TrialEnding {
    std::optional<RunFailure> failure; ///< After a crash, only where the step that crashed would have led.
    bool crashed = false;
};

/// `stop` must lie in memory that is shared with forks. A trial that hangs counts as not failing.
TrialEnding runIsolatedTrial(const history::Excerpt& excerpt, const play::Backdrop& backdrop, const Checks& checks,
                             const std::atomic<bool>& stop, double hangSeconds);

} // namespace steading::analysis
