// A live table of named figures. It sorts by any column, and a row stays selected while the others move.
#pragma once

#include "panels/models/row_model.h"

#include <QHash>
#include <QWidget>

#include <memory>
#include <vector>

class QTreeView;

namespace steading {

struct TableFigure {
    QString text;
    double value = 0; ///< Sorts the column. Where values tie, the text does.
    theme::Role role = theme::Role::Text;
    QString explanation = {}; ///< The tooltip, in place of the text.
};

struct FigureRow {
    QString id;
    std::vector<TableFigure> figures;
    QColor swatch = {}; ///< Drawn in the widest column, if valid.
};

class FigureTable : public QWidget {
    Q_OBJECT

public:
    /// The column `wide` holds names and takes the spare room; the rest are as wide as their figures. If there is too
    /// little room, the table scrolls sideways before it cuts a name short.
    FigureTable(const QStringList& titles, const QString& emptyHint, int wide = 0);

    /// Until this is called, or a heading is clicked, rows keep the order that they are given in.
    void sortBy(int column, Qt::SortOrder order = Qt::DescendingOrder);
    void setRows(std::vector<FigureRow> rows);
    [[nodiscard]] const std::vector<FigureRow>& rows() const { return *m_rows; }

    [[nodiscard]] const QString& selected() const { return m_selected; }
    /// Does not emit `chosen`.
    void select(const QString& id);

signals:
    /// By a click or by the arrow keys.
    void chosen(const QString& id);
    /// By a click or by Enter, for what leads away from the table.
    void clicked(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitColumns();
    void measureNames();
    void fitWideColumn();
    void showSelection();

    QTreeView* m_view;
    RowModel* m_model;
    int m_wide;
    int m_widestName = 0;
    QHash<QString, int> m_nameWidths;
    std::shared_ptr<const std::vector<FigureRow>> m_rows = std::make_shared<std::vector<FigureRow>>();
    QString m_selected;
    bool m_updating = false;
};

} // namespace steading
