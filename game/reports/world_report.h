// The maker of a report that is a function of the world alone.
#pragma once

#include "game/history/history.h"
#include "game/protocol/report_maker.h"

#include <type_traits>

namespace steading::reports {

template <class Function, class Report = std::invoke_result_t<Function, const World&>>
[[nodiscard]] protocol::ReportMaker<Report> fromWorld(Function reportOf, protocol::Pace pace = {})
{
    return {pace, [reportOf = std::move(reportOf)](const history::History& history) {
                return std::make_shared<const Report>(reportOf(history.world()));
            }};
}

} // namespace steading::reports
