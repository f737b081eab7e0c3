// What the steward would do next, for a player who keeps the town in their own hands.
#pragma once

#include "game/orders/motive.h"
#include "game/protocol/placing/order_preview.h"
#include "game/protocol/report_maker.h"

namespace steading::protocol {

struct AdviceRow : Suggestion {
    OrderPreview preview; ///< Of its first order.
};

struct AdviceReport {
    std::vector<AdviceRow> rows; ///< The most pressing first.

    static ReportMaker<AdviceReport> maker();
};

} // namespace steading::protocol
