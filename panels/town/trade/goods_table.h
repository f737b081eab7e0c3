// A table of some of the goods, with columns of numbers. The chosen good stays chosen as rows come and go.
#pragma once

#include "game/protocol/catalogue.h"
#include "panels/models/row_model.h"

#include <QCoreApplication>
#include <QWidget>

class QTreeView;

namespace steading {

class GoodsTable : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GoodsTable)

public:
    struct Row {
        GoodKind good;
        std::vector<TableCell> cells; ///< After its name.
    };

    /// `title` heads the column of names. `onChoose` is called when the user chooses another good.
    GoodsTable(const QString& title, const QStringList& columns, const QString& emptyHint,
               std::function<void()> onChoose);

    void setRows(std::vector<Row> rows, const protocol::Catalogue& catalogue);
    /// None while the table is empty.
    [[nodiscard]] GoodKind chosen() const { return m_chosen; }

private:
    QTreeView* m_view;
    RowModel* m_model = nullptr;
    std::vector<GoodKind> m_goods;
    GoodKind m_chosen;
    bool m_filling = false;
};

} // namespace steading
