// One thing that a town should have before a hardship, and how much of it there is.
#pragma once

#include "game/orders/names.h"

#include <algorithm>

namespace steading {

/// The comments say what `have` and `need` count.
STEADING_ENUM(Preparation,
              Food,      // months
              Fuel,      // months of frost
              Supplies,  // of `good`
              Buildings, // of `building`, at work
              Guarded);  // of the buildings at risk, those that one of `building` guards

struct Precaution {
    Preparation what = Preparation::Food;
    int have = 0;
    int need = 0;
    GoodKind good;
    BuildingKind building;
    bool open = true; ///< False if the town has not earned that building, which then does not count against it.

    bool isMet() const { return have >= need; }
    int percent() const { return isMet() ? 100 : static_cast<int>(std::int64_t{100} * std::max(have, 0) / need); }
    bool operator==(const Precaution&) const = default;
};

} // namespace steading
