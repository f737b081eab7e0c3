// The rows of the phase panel's tables.
#pragma once

#include "panels/profiler/investigation.h"
#include "panels/profiler/widgets/figure_table.h"

namespace steading {

/// The values of a range of beats, copied out so that sorting them holds up no other thread.
struct BeatSample {
    using Values = std::vector<std::pair<std::string, std::vector<float>>>;

    profile::BeatKind kind = profile::BeatKind::Update;
    std::vector<float> busyUs;
    std::vector<float> allocations;
    Values phases;
    Values gpuPhases;
    Values counters;
};

[[nodiscard]] BeatSample sampleOf(const profile::Profile& profile, profile::BeatKind kind, profile::BeatRange range);

/// Name, median, p95, worst and share. A row's id is its phase; that of the whole beat is empty.
[[nodiscard]] std::vector<FigureRow> phaseRows(const BeatSample& sample, Investigation& investigation);
/// Name, median, p95, worst and total.
[[nodiscard]] std::vector<FigureRow> counterRows(const BeatSample& sample);
/// Part and size.
[[nodiscard]] std::vector<FigureRow> memoryRows(const profile::Profile& profile, const profile::Budget& budget);

} // namespace steading
