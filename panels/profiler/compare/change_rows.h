// The rows of the tables that compare two profiles: name, before, after, difference, and that as a share of before.
// A row's id is that of its measure.
#pragma once

#include "game/profile/analysis/comparison.h"
#include "panels/profiler/widgets/figure_table.h"

#include <vector>

namespace steading {

[[nodiscard]] std::vector<FigureRow> phaseChangeRows(const profile::TrackChanges& changes);
[[nodiscard]] std::vector<FigureRow> counterChangeRows(const profile::TrackChanges& changes);

} // namespace steading
