// A searchable, sortable list of things on the map. A click on a row selects the thing and turns the camera to it.
#pragma once

#include "game/base/cell.h"
#include "game/scene/entity_ref.h"
#include "panels/models/list_order.h"
#include "panels/models/row_model.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace steading {

class PanelContext;

/// Rows are known by their numbers in the report that their owner holds.
struct ListLayout {
    struct Column {
        RowColumn heading;
        int width = 0;
        std::function<TableCell(std::uint32_t row)> cell;
        std::vector<ListTerm> terms; ///< It is sorted by these, and searched by those of them that are words.
    };
    struct Subset {
        QString name;
        std::function<bool(std::uint32_t row)> holds; ///< Null for all rows.
        /// Those that it shows, the most telling first, since a dock has room for few. Empty for all, in their order.
        std::vector<int> columns;
    };

    QString searchHint;
    std::vector<Column> columns;
    std::vector<Subset> subsets;
    std::function<EntityRef(std::uint32_t row)> entity;
    std::function<Cell(std::uint32_t row)> cell;
};

class Listing : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Listing)

public:
    Listing(PanelContext& context, ListLayout layout);

    /// Call it whenever the rows have changed.
    void setRowCount(std::size_t count);
    void forgetWords() { m_order.forgetWords(); }

    [[nodiscard]] int subset() const;
    /// It clears the search too.
    void showSubset(int index);
    void onSubsetChosen(std::function<void()> action);
    /// Between the search and the rows.
    void addAbove(QWidget* widget);

private:
    void setUpTable();
    void arrangeColumns();
    void rearrange();
    void markSelected();
    void jumpTo(int shownRow);

    PanelContext& m_context;
    ListLayout m_layout;
    ListOrder m_order;
    std::size_t m_count = 0;
    std::vector<std::uint32_t> m_shown;
    bool m_following = false;
    QComboBox* m_subsets;
    QLineEdit* m_search;
    QTableView* m_table;
    RowModel* m_model;
    QLabel* m_total;
};

} // namespace steading
