// The merchant's boat and the town's dock, with all that it takes to add up a trade before it is made.
#pragma once

#include "game/base/time.h"
#include "game/orders/names.h"
#include "game/orders/quote.h"
#include "game/protocol/report_maker.h"

#include <string>
#include <vector>

namespace steading::protocol {

struct MarketRow {
    int forSale = 0; ///< On the boat, once it is moored.
    int stored = 0;
    int atDock = 0;  ///< While a boat is moored, only what it could be paid with.
    int onOffer = 0; ///< Of those, what pays when no good is chosen.
    int offer = 0;
    int buyUpTo = 0;
    Quote quote; ///< The boat's or, while there is none, the best of any that may come.
};

struct MarketReport {
    std::string voyage;
    Ticks ticksLeft = 0; ///< Of this part of the voyage.
    bool hasDock = false;
    bool closed = false; ///< Every market is.
    NeighbourKind from;
    CropKind seed;
    int seedPrice = 0;
    LivestockKind animals;
    int animalsPrice = 0;
    std::vector<MarketRow> goods; ///< In the order of the catalogue.

    static ReportMaker<MarketReport> maker();
};

} // namespace steading::protocol
