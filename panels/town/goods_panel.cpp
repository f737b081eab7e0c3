#include "panels/town/goods_panel.h"

#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QTreeView>

#include <algorithm>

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
    fitColumnsToTitles(*m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { refresh(); });
}

std::size_t GoodsPanel::chosenRow() const
{
    return static_cast<std::size_t>(m_table->currentIndex().row());
}

void GoodsPanel::setSearch(const QString& text)
{
    m_search = text;
    refresh();
}

void GoodsPanel::presentGoods(const protocol::Frame& frame, TableCell (*cellOf)(const protocol::GoodRow&, int),
                              const std::vector<Total>& totals)
{
    const auto ledger = frame.reports.find<protocol::Ledger>();
    const auto goodAt = [this](std::size_t row) {
        return row >= m_totals && row - m_totals < m_listed.size() ? m_listed[row - m_totals] : GoodKind{};
    };
    const GoodKind before = goodAt(chosenRow());
    m_totals = totals.size();
    m_listed.clear();
    for (std::size_t index = 0; index < frame.catalogue->goods.size(); ++index) {
        // A search finds any good, so that one can be given a target before there is some.
        const protocol::GoodRow& good = ledger->goods.at(index);
        if (m_search.isEmpty() ? good.known
                               : nameText(frame.catalogue->goods[index].name).contains(m_search, Qt::CaseInsensitive)) {
            m_listed.push_back(GoodKind::of(index));
        }
    }
    m_rows->setRows(totals.size() + m_listed.size(), [ledger, catalogue = frame.catalogue, cellOf, totals,
                                                      listed = m_listed](std::size_t row, int column) {
        if (row < totals.size()) {
            const Total& total = totals[row];
            return column == 0 ? TableCell{total.name, Role::Accent, theme::goodIcon(total.icon)}
                               : cellOf(total.sum, column - 1);
        }
        const GoodKind kind = listed[row - totals.size()];
        const protocol::KindInfo& good = (*catalogue)[kind];
        return column == 0 ? TableCell{nameText(good.name), Role::Text, theme::goodIcon(good.key)}
                           : cellOf(ledger->goods[kind.index()], column - 1);
    });
    // The choice stays with its good when others come to be listed above it.
    if (const auto kept = std::ranges::find(m_listed, before);
        kept != m_listed.end() && goodAt(chosenRow()) != before) {
        m_table->setCurrentIndex(m_rows->index(static_cast<int>(std::ssize(totals) + (kept - m_listed.begin())), 0));
    } else if (!m_table->currentIndex().isValid()) {
        m_table->setCurrentIndex(m_rows->index(0, 0));
    }
    m_chosen = goodAt(chosenRow());
}

} // namespace steading
