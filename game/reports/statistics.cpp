// Makes the monthly samples up to the playhead. The report keeps its pointer until they change.
#include "game/reports/timeline.h"

#include <algorithm>

namespace steading::reports {
namespace {

class StatisticsReporter {
public:
    std::shared_ptr<const protocol::StatisticsReport> operator()(const history::History& history)
    {
        const std::vector<history::Sample>& all = history.branch().chronicle.samples;
        const std::span past(all.begin(), std::ranges::upper_bound(all, history.now(), {}, &history::Sample::tick));
        const ChronicleExtent extent{history.branch().id, past.size(), {past.empty() ? Tick{} : past.back().tick}};
        if (m_report && m_extent == extent)
            return m_report;
        protocol::StatisticsReport report;
        for (const history::Sample& sample : past)
            report.samples.push_back(sampleRow(sample, history.world().rules->goods.size()));
        m_report = std::make_shared<const protocol::StatisticsReport>(std::move(report));
        m_extent = extent;
        return m_report;
    }

private:
    std::shared_ptr<const protocol::StatisticsReport> m_report;
    ChronicleExtent m_extent;
};

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<StatisticsReport> StatisticsReport::maker()
{
    return {.make = reports::StatisticsReporter()};
}

} // namespace steading::protocol
