// The town's trades and goods, as its player manages them. Words of the world's own enums cross as keys.
#pragma once

#include "game/base/time.h"
#include "game/orders/names.h"
#include "game/protocol/report_maker.h"

#include <array>
#include <string>
#include <vector>

namespace steading::protocol {

struct TradeRow {
    int workers = 0;
    int wanted = 0; ///< Or `everyPost`.
    int posts = 0;
    int workplaces = 0;     ///< With or without posts.
    int paused = 0;         ///< Of those.
    bool adjustable = true; ///< Labourers are whoever is left.
    bool needsPosts = true; ///< Builders have no workplace.
    int masters = 0;
    int unfilled = 0; ///< Workplaces that lack people of standing.
};

struct GoodRow {
    std::int64_t stored = 0;
    std::int64_t held = 0; ///< In homes, workplaces and hands too.
    int target = 0;
    TargetBasis basis = TargetBasis::Total;
    bool targetMet = false;
    int value = 0;     ///< Of one, in trade.
    std::string use;   ///< Such as "food", "fuel" or "none".
    bool known = true; ///< The town has had some, or has earned a building that makes it.
};

/// The lists are in the order of the catalogue.
struct Ledger {
    std::vector<TradeRow> trades;
    std::vector<GoodRow> goods;
    std::array<bool, enumSize<Disaster>> disasters{};
    PressureKind pressure;

    static ReportMaker<Ledger> maker();
};

} // namespace steading::protocol
