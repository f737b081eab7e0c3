// `bench --explain`: plays the run a second time, and stops at its costliest updates to run each again. The world is
// copied there with its caches, so the repeats do exactly the work that was measured.
#pragma once

#include "app/cli/bench/measured_run.h"
#include "game/stacks/stack_namer.h"

#include <map>

namespace steading::cli {

class ExplainedRun : public MeasuredRun {
public:
    /// `options` must be those of the measured run.
    ExplainedRun(const BenchOptions& options, const MeasuredRun& measured);

    /// Adds `explained`, `costliest` and `functions`. Fails if stacks could not be sampled.
    Result<> addTo(play::Json& json) const;

private:
    struct Chosen {
        profile::Iteration measured;
        profile::Counts counts;
        bool forItsWork = false; ///< Or else only for its time, by which two runs do not choose alike.
        std::optional<profile::Explanation> explanation;
    };

    void update(play::Game& game, Ticks ticks) override;

    std::map<std::uint64_t, Chosen> m_chosen; ///< By the update's number.
    std::uint64_t m_updates = 0;
    stacks::StackNamer m_namer;
    Result<> m_outcome;
};

} // namespace steading::cli
