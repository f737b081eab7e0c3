#include "panels/timeline/log_panel.h"

#include <QScrollBar>
#include <QTreeView>

#include <utility>

namespace steading {

theme::Role LogPanel::roleAt(Tick tick, theme::Role past) const
{
    return tick > m_report->playhead ? theme::Role::Faint : past;
}

std::optional<std::size_t> LogPanel::chosenRow(const QTreeView& table)
{
    const QModelIndexList rows = table.selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(static_cast<std::size_t>(rows.first().row()));
}

void LogPanel::setLogRows(QTreeView& table, RowModel& model, std::size_t count, RowModel::Reader reader)
{
    const bool atEnd = table.verticalScrollBar()->value() == table.verticalScrollBar()->maximum();
    const bool grew = std::cmp_greater(count, model.rowCount());
    model.setRows(count, std::move(reader));
    if (atEnd && grew) {
        table.scrollToBottom();
    }
}

void LogPanel::present(const protocol::Frame& frame)
{
    if (auto report = frame.reports.find<protocol::TimelineReport>()) {
        m_report = std::move(report);
        presentLog();
    }
}

} // namespace steading
