// The rows of the hitch panel's tables.
#pragma once

#include "game/profile/profile.h"
#include "panels/profiler/widgets/figure_table.h"

namespace steading {

[[nodiscard]] QString idOf(const profile::Hitch& hitch);

/// Tick, kind, wall time, processor time and cause: its phases, after the costliest function if it has been run again.
[[nodiscard]] FigureRow hitchRow(const profile::Hitch& hitch, const profile::Explanation* explanation);
/// Name, value, median and their ratio: first of the whole iteration and its processor time, then of its phases and
/// counters.
[[nodiscard]] std::vector<FigureRow> standoutRows(const profile::Hitch& hitch);

} // namespace steading
