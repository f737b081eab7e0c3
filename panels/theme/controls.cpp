#include "panels/theme/controls.h"

#include "panels/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>
#include <utility>

namespace steading {
namespace {

class HintedTable : public QTreeView {
public:
    explicit HintedTable(QString hint) : m_hint(std::move(hint)) {}

protected:
    /// Panels give their columns widths that suit the English headings.
    void showEvent(QShowEvent* event) override
    {
        QTreeView::showEvent(event);
        constexpr int padding = 12;
        for (int column = 0; !isHeaderHidden() && column < header()->count(); ++column) {
            const QString heading = model()->headerData(column, Qt::Horizontal).toString();
            const int needed = header()->fontMetrics().horizontalAdvance(heading) + padding;
            if (header()->sectionResizeMode(column) == QHeaderView::Interactive && columnWidth(column) < needed &&
                !isColumnHidden(column)) {
                setColumnWidth(column, needed);
            }
        }
    }

    void paintEvent(QPaintEvent* event) override
    {
        QTreeView::paintEvent(event);
        if (model() == nullptr || model()->rowCount() == 0) {
            QPainter painter(viewport());
            painter.setFont(theme::font());
            painter.setPen(theme::colour(theme::Role::Faint));
            painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
        }
    }

private:
    QString m_hint;
};

QToolButton* makeBareButton(const QIcon& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setIconSize({18, 18});
    button->setText(name);
    button->setToolTip(name);
    button->setAccessibleName(name);
    // A click leaves the keys with the game, so Space pauses it and does not press the button again.
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

QLabel* makeLabel(const QString& text, theme::Role role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTone(*label, role);
    return label;
}

void setTone(QLabel& label, theme::Role role)
{
    if (label.property("role") != static_cast<int>(role)) {
        label.setProperty("role", static_cast<int>(role));
        label.setStyleSheet(QStringLiteral("QLabel { color: %1; }").arg(theme::colour(role).name()));
    }
}

QToolButton* makeButton(std::string_view icon, const QString& name, std::function<void()> onClick)
{
    QToolButton* button = makeBareButton(theme::icon(icon), name);
    QObject::connect(button, &QToolButton::clicked, button, std::move(onClick));
    return button;
}

QToolButton* makeButton(QAction& action)
{
    QToolButton* button = makeBareButton(action.icon(), action.text());
    button->setDefaultAction(&action);
    QObject::connect(&action, &QAction::visibleChanged, button,
                     [button, &action] { button->setVisible(action.isVisible()); });
    return button;
}

QToolButton* makeTextButton(std::string_view icon, const QString& name, std::function<void()> onClick)
{
    QToolButton* button = makeButton(icon, name, std::move(onClick));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton* makeToggle(std::string_view icon, const QString& name, std::function<void(bool)> onToggle)
{
    QToolButton* button = makeBareButton(theme::icon(icon), name);
    button->setCheckable(true);
    QObject::connect(button, &QToolButton::clicked, button, std::move(onToggle));
    return button;
}

QLineEdit* makeField(std::string_view icon, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->addAction(theme::icon(icon, theme::Role::Muted), QLineEdit::LeadingPosition);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    return field;
}

QTreeView* makeTable(const QString& emptyHint)
{
    auto* table = new HintedTable(emptyHint);
    table->setFont(theme::numberFont());
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->setIconSize({18, 18});
    table->setMinimumHeight(48);
    table->header()->setSectionsMovable(false);
    return table;
}

void fitColumnsToTitles(QTreeView& table, const QString& longFigure)
{
    constexpr int cellPadding = 10;
    constexpr int headerPadding = 16;
    const int narrowestColumn = table.fontMetrics().horizontalAdvance(longFigure) + cellPadding;
    QHeaderView* header = table.header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < header->count(); ++column) {
        const QString title = table.model()->headerData(column, Qt::Horizontal).toString();
        header->resizeSection(
            column, std::max(header->fontMetrics().horizontalAdvance(title) + headerPadding, narrowestColumn));
    }
}

void renameTab(QTabWidget& tabs, int index, const QString& text)
{
    if (tabs.tabText(index) != text) {
        tabs.setTabText(index, text);
    }
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 3, 6, 3);
    row->setSpacing(3);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            row->addWidget(widget);
        } else {
            row->addStretch();
        }
    }
    return row;
}

QVBoxLayout* makeColumn(QWidget* parent)
{
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    return column;
}

QScrollArea* makeScrollingPage(QWidget* panel)
{
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    makeColumn(panel)->addWidget(scroll);
    return scroll;
}

} // namespace steading
