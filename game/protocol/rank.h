// The town's rank and renown, and what it lacks to go further.
#pragma once

#include "game/orders/names.h"
#include "game/protocol/aim.h"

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
};

} // namespace steading::protocol
