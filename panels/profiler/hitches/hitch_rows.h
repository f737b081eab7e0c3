// The rows of the hitch panel's tables.
#pragma once

#include "game/profile/profile.h"
#include "game/protocol/testing/profiler.h"
#include "panels/profiler/widgets/figure_table.h"

namespace steading {

[[nodiscard]] QString idOf(const profile::Hitch& hitch);

/// Tick, kind, time and cause.
[[nodiscard]] FigureRow hitchRow(const profile::Hitch& hitch);
/// Name, value, median and their ratio: first of the whole iteration, then of its phases and counters.
[[nodiscard]] std::vector<FigureRow> standoutRows(const profile::Hitch& hitch);
/// Name, time, share of all `phases`, and calls. A row's id is its index in `costs`.
[[nodiscard]] std::vector<FigureRow> costRows(const std::vector<protocol::CostRow>& costs,
                                              const std::vector<protocol::CostRow>& phases);

} // namespace steading
