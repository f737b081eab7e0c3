// What the lists of events, orders and branches share: the timeline's report, of which the future is drawn faintly.
#pragma once

#include "panels/dock/panel.h"
#include "panels/models/row_model.h"

class QTreeView;

namespace steading {

class LogPanel : public Panel {
protected:
    using Panel::Panel;

    [[nodiscard]] const protocol::TimelineReport& report() const { return *m_report; }
    [[nodiscard]] theme::Role roleAt(Tick tick, theme::Role past) const;
    virtual void presentLog() = 0;

    static std::optional<std::size_t> chosenRow(const QTreeView& table);
    /// A log that is scrolled to its end stays there as it grows.
    static void setLogRows(QTreeView& table, RowModel& model, std::size_t count, RowModel::Reader reader);

private:
    void subscribe(protocol::Subscriptions& reports) const final { reports.add<protocol::TimelineReport>(); }
    void present(const protocol::Frame& frame) final;

    std::shared_ptr<const protocol::TimelineReport> m_report;
};

} // namespace steading
