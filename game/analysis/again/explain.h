// Finds where the cost of a moment lies, by running it again: timed, then watched entity by entity, then sampled.
#pragma once

#include "game/analysis/again/warming.h"
#include "game/stacks/stack_namer.h"

#include <chrono>

namespace steading::analysis {

struct ExplainOptions {
    std::size_t samples = 2000;
    /// Of processor time, after which fewer samples will do. The other runs take at most as long again.
    std::chrono::milliseconds patience{4000};
    Presenter presenter = {};
    std::stop_token stop = {};
    OnShareDone onProgress = {};
};

/// The samples go to `namer`, which may gather those of several moments, and not into the explanation. Fails if it is
/// stopped.
Result<profile::Explanation> explain(const RepeatedMoment& moment, const ExplainOptions& options,
                                     stacks::StackNamer& namer);

/// Warms a world up and explains the moment, with its stacks.
Result<profile::Explanation> runAgain(const history::Excerpt& excerpt, const profile::Rerun& rerun,
                                      ExplainOptions options = {});

} // namespace steading::analysis
