#include "panels/models/row_model.h"

#include "panels/models/words/text.h"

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
    if (m_rows > 0) {
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    }
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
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
    const auto cell = [&] { return m_reader(static_cast<std::size_t>(index.row()), index.column()); };
    switch (role) {
    case Qt::DisplayRole:
        return cell().text;
    case Qt::ToolTipRole:
        return plainToolTip(cell().text);
    case Qt::ForegroundRole:
        return theme::colour(cell().role);
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::DecorationRole: {
        const QIcon icon = cell().icon;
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
