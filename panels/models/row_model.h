// A flat table over plain values that someone else holds. Cells are asked for only when seen, and the model is never
// reset, so the selection and the scroll position survive live updates. Laying out text is most of what a dock costs,
// so an update announces only the rows that no longer read as they did.
#pragma once

#include "panels/theme/theme.h"

#include <QAbstractTableModel>
#include <QIcon>

#include <cstddef>
#include <functional>
#include <map>
#include <utility>
#include <vector>

namespace steading {

struct RowColumn {
    QString title;
    Qt::Alignment alignment = Qt::AlignLeft;
};

struct TableCell {
    QString text;
    theme::Role role = theme::Role::Text;
    QIcon icon{};
    QString explanation{}; ///< The tooltip, in place of the text.

    /// Icons are the same if one is a copy of the other, as the theme's of one name are.
    bool operator==(const TableCell& other) const
    {
        return text == other.text && role == other.role && explanation == other.explanation &&
               icon.cacheKey() == other.icon.cacheKey();
    }
};

class RowModel : public QAbstractTableModel {
public:
    /// It should own, or share, the values that it reads.
    using Reader = std::function<TableCell(std::size_t row, int column)>;

    RowModel(std::vector<RowColumn> columns, QObject* parent);

    void setRows(std::size_t count, Reader reader);
    void clear() { setRows(0, {}); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] const TableCell& cellAt(const QModelIndex& index) const;
    void announceChanges();

    std::vector<RowColumn> m_columns;
    Reader m_reader;
    int m_rows = 0;
    mutable std::map<std::pair<int, int>, TableCell> m_seen; // By row and column.
};

} // namespace steading
