// Turns a track into what a graph over wall time shows, and ties such a graph to the ProfilerState.
#pragma once

#include "game/profile/analysis/measure.h"
#include "panels/profiler/profiler_state.h"
#include "panels/profiler/widgets/graph.h"

namespace steading {

/// The iterations that stand for a span on a graph: where several share a few pixels, the longest, so no spike is lost.
[[nodiscard]] std::vector<std::size_t> iterationsToPlot(const profile::Track& track, WallSpan span);

/// A count as it runs over a span, where the greatest stands for its neighbours, with those iterations' times beside
/// it.
[[nodiscard]] std::vector<Series> countSeries(const profile::Track& track, const profile::Measure& count,
                                              WallSpan span);

/// The costliest phases of those iterations, a series each, and the rest as one.
[[nodiscard]] std::vector<Series> phaseSeries(const profile::Track& track, const std::vector<std::size_t>& iterations);
/// The same for each game month, as a mean for each tick or frame, with the population beside it.
[[nodiscard]] Graph::Content monthsContent(const profile::Track& track, profile::IterationKind kind);

[[nodiscard]] Series busySeries(const profile::Track& track, const std::vector<std::size_t>& iterations);
/// The same for drawing: it drops to zero while the thread rests.
[[nodiscard]] Series busyLine(const profile::Track& track, const std::vector<std::size_t>& iterations);

/// Keeps a few spikes from flattening everything else: they run off the top, and are labelled with their times.
void cutSpikes(Graph::Content& content, const Series& busy);

/// The view, the selected range and the picked iteration, with no series yet.
[[nodiscard]] Graph::Content contentOf(const ProfilerState& profiler);

/// Dragging selects a range, the wheel zooms, the other buttons pan, and a double click goes live.
void steerBy(Graph& graph, ProfilerState& profiler);

} // namespace steading
