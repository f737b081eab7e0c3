#include "panels/town/trade/goods_table.h"

#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QTreeView>

#include <algorithm>

namespace steading {

GoodsTable::GoodsTable(const QString& title, const QStringList& columns, const QString& emptyHint,
                       std::function<void()> onChoose)
    : m_view(makeTable(emptyHint))
{
    std::vector<RowColumn> all{{title}};
    for (const QString& column : columns) {
        all.push_back({column, Qt::AlignRight});
    }
    m_model = new RowModel(std::move(all), this);
    m_view->setModel(m_model);
    m_view->setAccessibleName(title);
    m_view->setMinimumHeight(90);
    fitColumnsToTitles(*m_view);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, onChoose = std::move(onChoose)](const QModelIndex& index) {
                if (!m_filling && index.isValid()) {
                    m_chosen = m_goods.at(static_cast<std::size_t>(index.row()));
                    onChoose();
                }
            });
    makeColumn(this)->addWidget(m_view);
}

void GoodsTable::setRows(std::vector<Row> rows, const protocol::Catalogue& catalogue)
{
    const QScopedValueRollback filling(m_filling, true);
    m_goods.clear();
    for (Row& row : rows) {
        const protocol::KindInfo& good = catalogue[row.good];
        m_goods.push_back(row.good);
        row.cells.insert(row.cells.begin(), {nameText(good.name), theme::Role::Text, theme::goodIcon(good.key)});
    }
    m_model->setRows(m_goods.size(), [rows = std::move(rows)](std::size_t row, int column) {
        return rows[row].cells[static_cast<std::size_t>(column)];
    });
    const auto kept = std::ranges::find(m_goods, m_chosen);
    const int row = kept == m_goods.end() ? 0 : static_cast<int>(kept - m_goods.begin());
    m_chosen = m_goods.empty() ? GoodKind{} : m_goods[static_cast<std::size_t>(row)];
    if (m_view->currentIndex().row() != row) {
        m_view->setCurrentIndex(m_model->index(row, 0));
    }
}

} // namespace steading
