// The rows of the phase panel's tables.
#pragma once

#include "panels/profiler/profiler_state.h"
#include "panels/profiler/widgets/figure_table.h"

namespace steading {

/// The values of a range of iterations, copied out so that sorting them holds up no other thread.
struct IterationSample {
    profile::IterationKind kind = profile::IterationKind::Update;
    std::vector<std::pair<profile::Measure, std::vector<float>>> measures; ///< None if the range is empty.
};

[[nodiscard]] IterationSample sampleTimes(const profile::Profile& profile, profile::IterationKind kind, WallSpan span);
[[nodiscard]] IterationSample sampleCounts(const profile::Profile& profile, profile::IterationKind kind, WallSpan span);

/// Name, median, p95, worst and share. A row's id is that of its measure.
[[nodiscard]] std::vector<FigureRow> phaseRows(const IterationSample& times, const profile::Budget& budget);
/// Name, median, p95, worst and total.
[[nodiscard]] std::vector<FigureRow> counterRows(const IterationSample& counts);

/// Marks a figure that is over its limit, by sign as well as colour.
[[nodiscard]] TableFigure markedIfOver(TableFigure figure, std::optional<double> limit);

} // namespace steading
