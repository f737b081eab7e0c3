// The small controls that panels are put together from, made one way so that they look and behave alike: labels are
// plain text, and every button has a tooltip and an accessible name.
#pragma once

#include "panels/theme/theme.h"

#include <QString>

#include <functional>
#include <initializer_list>
#include <string_view>

class QAction;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QScrollArea;
class QTabWidget;
class QToolButton;
class QTreeView;
class QVBoxLayout;
class QWidget;

namespace steading {

[[nodiscard]] QLabel* makeLabel(const QString& text = {}, theme::Role role = theme::Role::Text);
void setTone(QLabel& label, theme::Role role);

[[nodiscard]] QToolButton* makeButton(std::string_view icon, const QString& name, std::function<void()> onClick);
/// Looks and acts as the action does, and is hidden with it.
[[nodiscard]] QToolButton* makeButton(QAction& action);
/// As makeButton, with the name written beside the icon.
[[nodiscard]] QToolButton* makeTextButton(std::string_view icon, const QString& name, std::function<void()> onClick);
/// A button that stays down. Only the user's clicks call back, so it can follow the game's state without echo.
[[nodiscard]] QToolButton* makeToggle(std::string_view icon, const QString& name, std::function<void(bool)> onToggle);
[[nodiscard]] QLineEdit* makeField(std::string_view icon, const QString& placeholder);

/// A flat list of uniform rows with tabular figures. While it has no rows it shows the hint.
[[nodiscard]] QTreeView* makeTable(const QString& emptyHint);
/// The first column stretches, and the others are as wide as their titles or as a long figure. Fitting them to their
/// own figures would measure every row at each change.
void fitColumnsToTitles(QTreeView& table, const QString& longFigure = QStringLiteral("88,888"));

/// QTabWidget lays its whole dock out again even if the text is the same.
void renameTab(QTabWidget& tabs, int index, const QString& text);

/// A row of controls. A null entry is a stretching gap.
[[nodiscard]] QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);
/// The layout of a panel or one of its pages, which runs to the edges.
QVBoxLayout* makeColumn(QWidget* parent);
/// Fills a panel with an area that scrolls whatever page it is given.
QScrollArea* makeScrollingPage(QWidget* panel);

} // namespace steading
