// A history as the timeline and the town's graphs show it.
#pragma once

#include "game/history/history.h"
#include "game/protocol/timeline.h"

#include <map>

namespace steading::reports {

/// A citizen goes by the last name that the player gave them on this branch.
protocol::EventRow eventRow(const history::History& history, const Event& event);

protocol::StatisticsSample sampleRow(const history::Sample& sample, std::size_t goods);

/// A chronicle only grows at its end and is trimmed, so these tell whether a part of it is the same.
struct ChronicleExtent {
    std::uint32_t branch = 0;
    std::size_t count = 0;
    history::Position last;

    bool operator==(const ChronicleExtent&) const = default;
};

/// Keeps the long lists of one history from report to report, and makes again only what has changed. While the game
/// plays on, a long list of events is made again only every so many reports, since a great city adds to it in each.
class TimelineReporter {
public:
    using FormatAction = std::string (*)(const Rules&, const history::Action&);

    /// The most rows of events that it makes for each report, on average, in play.
    static constexpr std::size_t eventRowsInReport = 1000;

    explicit TimelineReporter(FormatAction format) : m_format(format) {}

    protocol::TimelineReport report(const history::History& history);

private:
    const Message& changeOf(const history::History& history, const history::BranchOutline& branch);
    void renewOrders(const history::History& history);
    void renewEvents(const history::History& history);

    FormatAction m_format;
    std::map<std::uint32_t, Message> m_changes; ///< By branch.
    std::shared_ptr<const std::vector<protocol::OrderRow>> m_orders;
    std::vector<std::uint64_t> m_lineages;
    std::uint64_t m_logRevision = 0;
    std::shared_ptr<const std::vector<protocol::EventRow>> m_events;
    ChronicleExtent m_eventsMade;
    history::Position m_lastReportedAt;
    std::size_t m_reportsSinceEvents = 0;
};

} // namespace steading::reports
