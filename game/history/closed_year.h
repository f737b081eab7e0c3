// What the chronicle keeps of a year's production. Its size follows the rules, and not the size of the town.
#pragma once

#include "game/world/world.h"

#include <vector>

namespace steading::history {

struct FlowTotal {
    FlowKey key;
    std::uint64_t total = 0; ///< Since the founding, so dropping a year loses detail but never an amount.
};
STEADING_DESCRIBE_ROW(FlowTotal, key, total);

/// All the workplaces of one kind that stood at the year's end.
struct KindYear {
    BuildingKind kind;
    std::int32_t workplaces = 0;
    TimeSheet time;
};
STEADING_DESCRIBE(KindYear, kind, workplaces, time);

/// One from a file may name kinds that the rules do not have.
struct ClosedYear {
    Tick tick; ///< At which it ended.
    std::vector<FlowTotal> flows;
    std::vector<KindYear> kinds;
};
STEADING_DESCRIBE(ClosedYear, tick, flows, kinds);

/// Of a world at the first tick of a year.
ClosedYear closedYearOf(const World& world);

} // namespace steading::history
