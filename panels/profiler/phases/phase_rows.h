// The rows of the phase panel's tables.
#pragma once

#include "panels/profiler/profiler_state.h"
#include "panels/profiler/widgets/figure_table.h"

namespace steading {

/// The values of a range of iterations, copied out so that sorting them holds up no other thread.
struct IterationSample {
    using Values = std::vector<std::pair<std::string, std::vector<float>>>;

    profile::IterationKind kind = profile::IterationKind::Update;
    std::vector<float> busyUs;
    std::vector<float> allocations;
    Values phases;
    Values gpuPhases;
    Values counters;
};

[[nodiscard]] IterationSample sampleOf(const profile::Profile& profile, profile::IterationKind kind,
                                       profile::IterationRange range);

/// Name, median, p95, worst and share. A row's id is its phase; that of the whole iteration is empty.
[[nodiscard]] std::vector<FigureRow> phaseRows(const IterationSample& sample, ProfilerState& profiler);
/// Name, median, p95, worst and total.
[[nodiscard]] std::vector<FigureRow> counterRows(const IterationSample& sample);
/// Part and size.
[[nodiscard]] std::vector<FigureRow> memoryRows(const profile::Profile& profile, const profile::Budget& budget);

} // namespace steading
