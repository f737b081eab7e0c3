// What keeps a building that the town already has from making what the town lacks.
#pragma once

#include "game/base/cell.h"
#include "game/orders/names.h"

namespace steading {

/// Those that an order lifts come first.
STEADING_ENUM(Obstacle,
              Paused,      // the workplace, or its site
              FewPosts,    // fewer than its kind usually has
              FewWorkers,  // the trade has fewer ordered than it has posts, or there are to be no builders
              LowTarget,   // the good's target is met, and lower than the rules would have it
              FixedRecipe, // it has been told to make something else, or something that it has nothing for
              NoHands,     // everyone has other work
              Stalled,     // for its `reason`
              Unfinished);

struct Hindrance {
    Obstacle obstacle = Obstacle::Paused;
    BuildingKind kind;
    Area area;
    ProfessionKind trade;
    Reason reason = Reason::None;
    GoodKind good; ///< Of the target, or of the reason.
};

} // namespace steading
