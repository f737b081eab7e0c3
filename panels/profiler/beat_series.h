// Turns a track into what a graph over wall time shows, and ties such a graph to the investigation.
#pragma once

#include "panels/profiler/investigation.h"
#include "panels/profiler/widgets/graph.h"

namespace steading {

/// The beats that stand for a span on a graph: where several share a few pixels, the longest, so no spike is lost.
[[nodiscard]] std::vector<std::size_t> beatsToPlot(const profile::Track& track, WallSpan span);

/// The costliest phases of those beats, a series each, and the rest as one.
[[nodiscard]] std::vector<Series> phaseSeries(const profile::Track& track, const std::vector<std::size_t>& beats,
                                              Investigation& investigation);
/// The same for each game month, as a mean for each tick or frame, with the population beside it.
[[nodiscard]] Graph::Content monthsContent(const profile::Track& track, profile::BeatKind kind,
                                           Investigation& investigation);

[[nodiscard]] Series busySeries(const profile::Track& track, const std::vector<std::size_t>& beats);
/// The same for drawing: it drops to zero while the thread rests.
[[nodiscard]] Series busyLine(const profile::Track& track, const std::vector<std::size_t>& beats);

/// Keeps a few spikes from flattening everything else: they run off the top, and are labelled with their times.
void cutSpikes(Graph::Content& content, const Series& busy);

/// The view, the selected range and the picked beat, with no series yet.
[[nodiscard]] Graph::Content contentOf(const Investigation& investigation);

/// Dragging selects a range, the wheel zooms, the other buttons pan, and a double click goes live.
void steerBy(Graph& graph, Investigation& investigation);

} // namespace steading
