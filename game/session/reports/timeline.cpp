// Makes the timeline's report. It words orders as script lines, and game/reports may not use the script language.
#include "game/reports/timeline.h"

#include "game/script/script.h"

namespace steading::protocol {

ReportMaker<TimelineReport> TimelineReport::maker()
{
    return {{.everyFrame = true},
            [reporter = reports::TimelineReporter(script::formatAction)](const history::History& history) mutable {
                return std::make_shared<const TimelineReport>(reporter.report(history));
            }};
}

} // namespace steading::protocol
