// What the town's valley holds. It is drawn once, by `surveyValley`, and play never changes it.
#pragma once

#include "game/base/cell.h"
#include "game/base/containers/per_kind.h"
#include "game/orders/names.h"

namespace steading {

/// The cells within the rules' `lode_radius` of its middle.
struct Lode {
    Cell middle;
    MineralKind mineral;
};
STEADING_DESCRIBE(Lode, middle, mineral);

struct Valley {
    bool surveyed = false;
    ValleyKind kind;
    std::vector<Lode> lodes;
    PerKind<CropRule, std::uint8_t> suitability; ///< Percent of the usual yield.
};
STEADING_DESCRIBE(Valley, surveyed, kind, lodes, suitability);

} // namespace steading
