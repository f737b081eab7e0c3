#include "game/session/reports/subscribed_reports.h"

#include <algorithm>

namespace steading::session {

protocol::Reports SubscribedReports::renew(const history::History& history, Pacer::Changes changes)
{
    matchSubscriptions();
    for (Entry& entry : m_entries) {
        if (const auto now = std::chrono::steady_clock::now(); entry.pacer.due(changes, now)) {
            entry.report = entry.maker.make(history);
            entry.pacer.noteMaking(now, std::chrono::steady_clock::now() - now);
        }
    }
    return reports();
}

protocol::Reports SubscribedReports::renewDuringSeek(const history::History& history)
{
    matchSubscriptions();
    for (Entry& entry : m_entries)
        if (entry.maker.pace.everyFrame)
            entry.report = entry.maker.make(history);
    return reports();
}

bool SubscribedReports::behind() const
{
    return std::ranges::any_of(m_entries, [](const Entry& entry) { return entry.pacer.behind(); });
}

void SubscribedReports::matchSubscriptions()
{
    std::erase_if(m_entries, [this](const Entry& entry) {
        return std::ranges::find(m_wanted, entry.subscription) == m_wanted.end();
    });
    for (const protocol::Subscription& wanted : m_wanted)
        if (std::ranges::find(m_entries, wanted, &Entry::subscription) == m_entries.end())
            m_entries.push_back({wanted, wanted.newMaker()});
}

protocol::Reports SubscribedReports::reports() const
{
    protocol::Reports made;
    for (const Entry& entry : m_entries)
        if (entry.report)
            made.add(entry.subscription, entry.report);
    return made;
}

} // namespace steading::session
