// What the town's valley holds. Names are English, to be translated, so that it can be shown before there is a game.
#pragma once

#include "game/base/cell.h"
#include "game/orders/levers.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/report_maker.h"

namespace steading::protocol {

struct MineralRow {
    KindInfo mineral;
    std::uint32_t colour = 0; ///< 0xRRGGBB.
    std::vector<Cell> lodes;  ///< Their middles, the nearest to the town first; none if the valley lacks it.
};

struct CropRow {
    KindInfo crop;
    int suitability = 0; ///< Percent of the usual yield.
    bool hasSeed = false;
};

struct ValleyReport {
    KindInfo kind; ///< Empty under rules in which all valleys are alike.
    Cell centre;
    Levers levers;
    std::vector<MineralRow> minerals; ///< Those that it has come first.
    std::vector<CropRow> crops;       ///< The best suited first.

    static ReportMaker<ValleyReport> maker();
};

} // namespace steading::protocol
