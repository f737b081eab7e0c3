// Makes the steward's advice. It is here because game/reports may not use the steward.
#include "game/protocol/reports/advice.h"

#include "game/reports/preview.h"
#include "game/reports/world_report.h"
#include "game/steward/adviser.h"

namespace steading::protocol {

ReportMaker<AdviceReport> AdviceReport::maker()
{
    const auto adviceFor = [](const World& world) {
        AdviceReport report;
        for (const Suggestion& suggestion : suggestionsFor(world))
            report.rows.push_back({suggestion, reports::previewOf(world, suggestion.orders.front())});
        return report;
    };
    // Advice that has just been taken must go at once, or it could be taken twice.
    return reports::fromWorld(adviceFor, {.interval = std::chrono::seconds(2), .afterEveryOrder = true});
}

} // namespace steading::protocol
