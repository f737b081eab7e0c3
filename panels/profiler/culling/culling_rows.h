// The rows of the culling panel's tables.
#pragma once

#include "game/scene/frame_stats.h"
#include "panels/profiler/widgets/figure_table.h"

namespace steading {

/// A row for each measure, with a figure for each pass.
[[nodiscard]] std::vector<FigureRow> passRows(const scene::FrameStats& stats);
/// A row for each fate of instances and of tiles, with a figure for each pass.
[[nodiscard]] std::vector<FigureRow> reasonRows(const scene::FrameStats& stats);
/// Mesh, triangles, drawn at each detail level, and culled by view, distance, water and otherwise.
[[nodiscard]] std::vector<FigureRow> meshRows(const scene::PassStats& pass);
/// Number, title, level, instances, triangles and pixels of one pass's draws. A row's id is its place among them all.
[[nodiscard]] std::vector<FigureRow> drawRows(const std::vector<scene::Draw>& draws, scene::Pass pass);

} // namespace steading
