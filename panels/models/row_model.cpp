#include "panels/models/row_model.h"

#include "panels/words/text.h"

#include <set>
#include <utility>

namespace steading {

RowModel::RowModel(std::vector<RowColumn> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns))
{
}

void RowModel::setRows(std::size_t count, Reader reader)
{
    // Rows go before the reader changes and come after it, so no reader is ever asked for a row that it lacks.
    const int rows = static_cast<int>(count);
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    m_reader = std::move(reader);
    announceChanges();
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

void RowModel::announceChanges()
{
    // Scrolling through a long table leaves more cells than are worth comparing.
    constexpr std::size_t mostCompared = 1000;
    const bool tooMany = m_seen.size() > mostCompared;
    std::set<int> changed;
    std::erase_if(m_seen, [&](const auto& seen) {
        const auto [row, column] = seen.first;
        const bool stale = row < m_rows && (tooMany || seen.second != m_reader(static_cast<std::size_t>(row), column));
        if (stale) {
            changed.insert(row);
        }
        return stale || row >= m_rows;
    });
    for (const int row : changed) {
        emit dataChanged(index(row, 0), index(row, columnCount() - 1));
    }
}

const TableCell& RowModel::cellAt(const QModelIndex& index) const
{
    const auto [seen, isNew] = m_seen.try_emplace({index.row(), index.column()});
    if (isNew) {
        seen->second = m_reader(static_cast<std::size_t>(index.row()), index.column());
    }
    return seen->second;
}

int RowModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int RowModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return cellAt(index).text;
    case Qt::ToolTipRole:
        return plainToolTip(cellAt(index).explanation.isEmpty() ? cellAt(index).text : cellAt(index).explanation);
    case Qt::ForegroundRole:
        return theme::colour(cellAt(index).role);
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::DecorationRole: {
        const QIcon& icon = cellAt(index).icon;
        return icon.isNull() ? QVariant() : QVariant(icon);
    }
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const RowColumn& column = m_columns[static_cast<std::size_t>(section)];
    if (role == Qt::TextAlignmentRole) {
        return (column.alignment | Qt::AlignVCenter).toInt();
    }
    return role == Qt::DisplayRole ? QVariant(column.title) : QVariant();
}

} // namespace steading
