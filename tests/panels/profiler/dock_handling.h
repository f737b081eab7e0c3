// Shows a profiler's dock, and reads and works its controls by name.
#pragma once

#include "panels/profiler/widgets/figure_table.h"

#include <QTest>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading {

inline void showDock(QWidget& panel, QSize size)
{
    panel.resize(size);
    panel.show();
    std::ignore = QTest::qWaitForWindowExposed(&panel);
}

/// The texts of a table's row, joined by bars.
inline QString rowText(const QWidget& panel, const char* table, std::size_t index)
{
    QStringList texts;
    for (const TableFigure& figure : panel.findChild<FigureTable*>(table)->rows().at(index).figures)
        texts << figure.text;
    return texts.join('|');
}

inline void clickRow(const QWidget& panel, const char* table, int row)
{
    const auto* view = panel.findChild<FigureTable*>(table)->findChild<QTreeView*>();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(view->model()->index(row, 0)).center());
}

inline QToolButton& buttonNamed(const QWidget& panel, const QString& name)
{
    const QList<QToolButton*> buttons = panel.findChildren<QToolButton*>();
    return **std::ranges::find(buttons, name, &QToolButton::text);
}

} // namespace steading
