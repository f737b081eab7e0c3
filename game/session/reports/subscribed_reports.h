// The reports that the interface has subscribed to. Each is made again only when it may have changed.
#pragma once

#include "game/protocol/subscription.h"
#include "game/session/reports/pacer.h"

namespace steading::session {

class SubscribedReports {
public:
    /// Takes effect at the next `renew`, so a report that is dropped and wanted again in between keeps its maker.
    void subscribe(protocol::Subscriptions wanted) { m_wanted = std::move(wanted); }
    [[nodiscard]] const protocol::Subscriptions& wanted() const { return m_wanted; }

    /// Drops every report and maker, since their caches are of another game. The subscriptions stay.
    void clear() { m_entries.clear(); }

    [[nodiscard]] protocol::Reports renew(const history::History& history, Pacer::Changes changes);
    /// The world is then at a tick that nobody asked for, so only reports that are made for every frame are renewed.
    [[nodiscard]] protocol::Reports renewDuringSeek(const history::History& history);

    /// Whether a paced report has yet to catch up with the world.
    [[nodiscard]] bool behind() const;

private:
    struct Entry {
        protocol::Subscription subscription;
        protocol::ReportMaker<void> maker;
        Pacer pacer{maker.pace};
        std::shared_ptr<const void> report;
    };

    void matchSubscriptions();
    [[nodiscard]] protocol::Reports reports() const;

    protocol::Subscriptions m_wanted;
    std::vector<Entry> m_entries;
};

} // namespace steading::session
