// A dock with a table of the goods that the town knows, under which the chosen one is edited.
#pragma once

#include "panels/models/row_model.h"
#include "panels/town/ledger_panel.h"

#include <QCoreApplication>

class QTreeView;

namespace steading {

/// A dash for nothing.
[[nodiscard]] TableCell amountCell(std::int64_t amount, theme::Role role = theme::Role::Text);

class GoodsPanel : public LedgerPanel {
    Q_DECLARE_TR_FUNCTIONS(GoodsPanel)

public:
    /// All the goods of one use, as a row above them.
    struct Total {
        QString name;
        std::string_view icon;
        std::vector<std::size_t> goods;
        protocol::GoodRow sum;
    };

protected:
    GoodsPanel(PanelContext& context, const char* zoneName, const QStringList& numberColumns);

    [[nodiscard]] QTreeView* table() const { return m_table; }
    [[nodiscard]] std::size_t chosenRow() const;
    /// None for a total.
    [[nodiscard]] GoodKind chosen() const { return m_chosen; }

    /// Leaves out the goods whose names do not have this text.
    void setSearch(const QString& text);

    /// `cellOf` is asked for the number columns, counted from 0.
    void presentGoods(const protocol::Frame& frame, TableCell (*cellOf)(const protocol::GoodRow&, int),
                      const std::vector<Total>& totals = {});

private:
    QTreeView* m_table;
    RowModel* m_rows = nullptr;
    GoodKind m_chosen;
    QString m_search;
    std::size_t m_totals = 0;
    std::vector<GoodKind> m_listed; // Under the totals.
};

} // namespace steading
