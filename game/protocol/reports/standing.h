// How far the town has come: its rank and renown, and the standing of its households.
#pragma once

#include "game/base/cell.h"
#include "game/orders/names.h"
#include "game/protocol/aim.h"
#include "game/protocol/report_maker.h"

#include <optional>
#include <vector>

namespace steading::protocol {

struct RenownSource {
    std::string name; ///< In English.
    int points = 0;   ///< A year.
};

/// Buildings of a rank that the town has, which all wait for the same.
struct Opening {
    std::vector<AimRow> aims;
    std::vector<BuildingKind> buildings;
};

struct RankReport {
    RankKind rank; ///< None if the rules have no ranks.
    RankKind next;
    std::vector<AimRow> needs;       ///< Of the next.
    std::vector<AimRow> slipping;    ///< What it has too little of to keep its own, against the least that would do.
    std::optional<int> monthsToLose; ///< While it is slipping.
    int renown = 0;
    std::vector<RenownSource> sources;
    int fading = 0;                ///< Points a year.
    std::vector<Opening> openings; ///< The nearest first.

    static ReportMaker<RankReport> maker();
};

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
