// The standing of the town's households, and what they lack.
#pragma once

#include "game/base/cell.h"
#include "game/orders/names.h"
#include "game/protocol/report_maker.h"

#include <vector>

namespace steading::protocol {

struct StandingRow {
    StandingKind standing;
    int households = 0;
    // Of those.
    int rising = 0;
    int falling = 0;
};

/// As the households last found it.
struct WantTally {
    WantKind want;
    int lacking = 0;   ///< Households that have the standing which wants it.
    int heldBack = 0;  ///< Households that need it to rise.
    int yearlyUse = 0; ///< Of its goods, like the next.
    int stored = 0;
    BuildingId example; ///< A home that lacks it.
    Cell exampleAt;
};

/// By level.
struct StandingReport {
    std::vector<StandingRow> standings;
    std::vector<WantTally> wants; ///< Of the standings that the town's rank allows, or that any household has.

    static ReportMaker<StandingReport> maker();
};

} // namespace steading::protocol
