// The running counts behind the figures of production. They are state so that a seek to any tick gets them right; the
// simulation adds to them, and decides nothing by them. All are unsigned, so no value from a file can overflow.
#pragma once

#include "game/orders/work_figures.h"

#include <vector>

namespace steading {

STEADING_ENUM_OF(std::uint16_t, WorkSide, Made, Used);

struct GoodsCount {
    std::uint32_t amount = 0;
    GoodKind good; ///< None while it is unused.
    WorkSide side = WorkSide::Made;
};
STEADING_DESCRIBE_ROW(GoodsCount, amount, good, side);

/// One workplace's calendar year.
struct WorkYear {
    std::uint32_t looksOpen = 0; ///< How much of the year it stood finished.
    TimeSheet time;
    std::array<GoodsCount, 12> goods{}; ///< Any further ones count only in the town's flows.
};
STEADING_DESCRIBE_ROW(WorkYear, looksOpen, time, goods);

struct WorkLog {
    WorkYear thisYear;
    TimeSheet lately; ///< It fades by a third each month, so that a cure soon shows.
    /// Why its workers were last turned away. `Building::stall` is cleared as soon as any of them finds work.
    LostTime lastStall;
};
STEADING_DESCRIBE_ROW(WorkLog, thisYear, lately, lastStall);

struct GoodsFlow {
    FlowKey key;
    std::uint64_t total = 0;                           ///< Since the founding.
    std::uint64_t closed = 0;                          ///< The total when this month began.
    std::array<std::uint32_t, monthsPerYear> months{}; ///< The last twelve whole ones, by their place in the year.
};
STEADING_DESCRIBE_ROW(GoodsFlow, key, total, closed, months);

struct GoodsFlows {
    std::vector<GoodsFlow> lines; ///< In the order of their keys.
    Tick since; ///< When the counting began: at the founding, unless an earlier release made the town.
    bool begun = false;
};
STEADING_DESCRIBE(GoodsFlows, lines, since, begun);

} // namespace steading
