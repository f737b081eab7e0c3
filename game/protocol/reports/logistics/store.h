// One store's goods and settings, for the controls on its card.
#pragma once

#include "game/orders/logistics.h"
#include "game/protocol/report_maker.h"
#include "game/scene/entity_ref.h"

#include <vector>

namespace steading::protocol {

/// Why a store is not getting nearer to a limit. The gravest comes last.
STEADING_ENUM(StoreTrouble, None,
              NoneToSpare, // no other store has more than its own least
              NoRoom,      // it is too full to take its least
              TooFar,      // only stores beyond the reach of labourers and carters could help
              NowhereToGo, // no other store would take what it has too many of
              RefusedEverywhere);

struct StoreGood {
    StoreLimit limit;
    GoodClass goodClass = GoodClass::Wares;
    int held = 0;
    int coming = 0;
    int fits = 0;       ///< In the empty store.
    bool known = false; ///< The town has ever had any.
    StoreTrouble trouble = StoreTrouble::None;
};

struct StoreReport {
    Cell cell;
    std::vector<StoreGood> goods; ///< All that it has a place for, in their order. None unless it takes settings.
    bool finished = false;
    bool emptying = false;
    int routes = 0; ///< That begin or end at it.

    struct Parameters {
        EntityRef entity;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<StoreReport> maker(const Parameters& parameters);
};

} // namespace steading::protocol
