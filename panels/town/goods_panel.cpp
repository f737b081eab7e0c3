#include "panels/town/goods_panel.h"

#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QHeaderView>
#include <QTreeView>

namespace steading {

using theme::Role;

TableCell amountCell(std::int64_t amount, Role role)
{
    return amount == 0 ? TableCell{QStringLiteral("–"), Role::Faint} : TableCell{countText(amount), role};
}

GoodsPanel::GoodsPanel(PanelContext& context, const char* zoneName, const QStringList& numberColumns)
    : LedgerPanel(context, zoneName), m_table(makeTable({}))
{
    std::vector<RowColumn> columns{{tr("Good")}};
    for (const QString& title : numberColumns) {
        columns.push_back({title, Qt::AlignRight});
    }
    m_rows = new RowModel(std::move(columns), this);
    m_table->setModel(m_rows);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setDefaultSectionSize(numberColumns.size() > 3 ? 56 : 76);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { refresh(); });
}

std::size_t GoodsPanel::chosenRow() const
{
    return static_cast<std::size_t>(m_table->currentIndex().row());
}

void GoodsPanel::presentGoods(const protocol::Frame& frame, TableCell (*cellOf)(const protocol::GoodRow&, int),
                              const std::vector<Total>& totals)
{
    m_rows->setRows(totals.size() + frame.catalogue->goods.size(),
                    [ledger = frame.reports.find<protocol::Ledger>(), catalogue = frame.catalogue, cellOf,
                     totals](std::size_t row, int column) {
                        if (row < totals.size()) {
                            const Total& total = totals[row];
                            return column == 0 ? TableCell{total.name, Role::Accent, theme::goodIcon(total.icon)}
                                               : cellOf(total.sum, column - 1);
                        }
                        const protocol::KindInfo& good = catalogue->goods[row - totals.size()];
                        return column == 0 ? TableCell{nameText(good.name), Role::Text, theme::goodIcon(good.key)}
                                           : cellOf(ledger->goods[row - totals.size()], column - 1);
                    });
    if (!m_table->currentIndex().isValid()) {
        m_table->setCurrentIndex(m_rows->index(0, 0));
    }
    m_chosen = chosenRow() < totals.size() ? GoodKind{} : GoodKind::of(chosenRow() - totals.size());
}

} // namespace steading
