// Why a citizen chose as they did. Nothing is recorded in play: set `World::trace` on a copy, and run the tick again.
#pragma once

#include "game/base/cell.h"
#include "game/orders/names.h"

#include <vector>

namespace steading {

STEADING_ENUM(Suitability, Chosen,
              Further,     // it would have done, but another was nearer, or placed earlier
              Unsuitable,  // it has none of the good, no room, no work or no fire in its hearth
              Unreachable, // no route leads there
              TooFar);

struct Candidate {
    BuildingId building;
    Suitability suitability = Suitability::Chosen;
    std::int32_t distance = 0; ///< On foot, in cells of open ground; or as the crow flies, if there is no way.
    GoodKind good;             ///< That was being looked for, or for which room was.
};

struct Considered {
    OptionKind option;
    bool taken = false;
    Reason reason = Reason::None; ///< Why not, where more is to be said than that there was no need.
    GoodKind good;
    std::vector<Candidate> candidates; ///< Search by search, each nearest first.
};

struct DecisionTrace {
    CitizenId citizen; ///< Whose decision to record.
    std::vector<Considered> options;
};

} // namespace steading
