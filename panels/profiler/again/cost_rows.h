// The rows of Run again's tables. A row's id is its index in the list that it was made from.
#pragma once

#include "game/profile/profile.h"
#include "panels/profiler/widgets/figure_table.h"

#include <optional>

namespace steading {

/// Name, time and share.
[[nodiscard]] std::vector<FigureRow> repeatedPhaseRows(const profile::Explanation& explanation);
/// Name, time, share, turns and work: of the jobs or the kinds.
[[nodiscard]] std::vector<FigureRow> costRows(const std::vector<profile::Cost>& costs,
                                              const profile::Explanation& explanation);
/// Entity, job, tick, time, share and work.
[[nodiscard]] std::vector<FigureRow> entityRows(const profile::Explanation& explanation);
/// Name and amount of each counter, with no id; then each call, with its arguments and its work.
[[nodiscard]] std::vector<FigureRow> workRows(const profile::EntityCost& entity);
/// Name, count when recorded if that is known, and count when run again.
[[nodiscard]] std::vector<FigureRow> repeatedCounterRows(const std::optional<profile::Counts>& recorded,
                                                         const profile::Counts& repeated);
/// What each timed run took: wall time and processor time, after those of the hitch.
[[nodiscard]] std::vector<FigureRow> runRows(const std::optional<profile::Hitch>& hitch,
                                             const profile::Explanation& explanation);

} // namespace steading
