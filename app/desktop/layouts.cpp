#include "app/desktop/layouts.h"

#include "app/desktop/stored_settings.h"
#include "panels/models/look/icons.h"
#include "panels/models/words/text.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QTreeView>

#include <algorithm>
#include <array>
#include <utility>

namespace steading::desktop {
namespace {

constexpr std::array<std::string_view, 3> layoutNames{"play", "profile", "test"};

QString layoutName(Layout layout)
{
    return toQString(layoutNames.at(static_cast<std::size_t>(layout)));
}

QString layoutSetting(Layout layout)
{
    return QStringLiteral("layouts/") + layoutName(layout);
}

/// Where docks begin, as stacks of tabs with the first in front. Those not named here share the top of the side.
struct Arrangement {
    QStringList sideBottom;
    QStringList bottomLeft;
    QStringList bottomRight;
    double sideShare = 0.3;
    double bottomShare = 0.2;
};

Arrangement arrangementOf(Layout layout)
{
    switch (layout) {
    case Layout::Play:
        break;
    case Layout::Profile:
        return {{"culling"}, {"phases", "compare", "timeline"}, {}, 0.33, 0.42};
    case Layout::Test:
        return {{}, {"timeline", "phases"}, {"events", "console", "orders", "branches", "jobs"}, 0.27, 0.27};
    }
    return {{}, {"timeline", "phases"}, {}};
}

} // namespace

std::optional<Layout> layoutNamed(std::string_view name)
{
    const auto* found = std::ranges::find(layoutNames, name);
    return found == layoutNames.end() ? std::nullopt : std::optional(static_cast<Layout>(found - layoutNames.begin()));
}

Layouts::Layouts(QMainWindow& window) : m_window(window)
{
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
}

Layouts::~Layouts()
{
    for (const Dock& dock : std::exchange(m_docks, {})) {
        dock.widget->disconnect(dock.panel);
        m_window.removeDockWidget(dock.widget);
        delete dock.widget;
    }
}

void Layouts::add(const std::vector<PanelEntry>& entries, Layout home)
{
    for (const PanelEntry& entry : entries) {
        auto* dock = new QDockWidget(entry.title, &m_window);
        dock->setObjectName(entry.id);
        dock->setWidget(entry.panel);
        dock->toggleViewAction()->setIcon(theme::icon(entry.icon));
        entry.panel->setAutoFillBackground(true);
        for (QWidget* table : entry.panel->findChildren<QTreeView*>()) {
            if (table->accessibleName().isEmpty()) {
                table->setAccessibleName(entry.title);
            }
        }
        connect(dock, &QDockWidget::visibilityChanged, entry.panel, [this, panel = entry.panel](bool visible) {
            panel->setCovered(!visible);
            emit docksChanged();
        });
        dock->hide();
        m_docks.push_back({dock, entry.panel, home});
    }
}

Layout Layouts::lastUsed()
{
    return layoutNamed(storedSettings().value("layouts/last").toString().toStdString()).value_or(Layout::Play);
}

void Layouts::switchTo(Layout layout)
{
    remember();
    m_current = layout;
    // Arranged first even when there is a saved state, so that a dock which it does not know has a place.
    arrangeAfresh();
    m_window.restoreState(storedSettings().value(layoutSetting(layout)).toByteArray());
    emit switched(layout);
}

void Layouts::reset()
{
    arrangeAfresh();
    remember();
}

void Layouts::remember() const
{
    if (m_current) {
        QSettings settings = storedSettings();
        settings.setValue(layoutSetting(*m_current), m_window.saveState());
        settings.setValue("layouts/last", layoutName(*m_current));
    }
}

void Layouts::putAway()
{
    remember();
    m_current.reset();
    for (const Dock& dock : m_docks) {
        dock.widget->hide();
    }
}

void Layouts::arrangeAfresh()
{
    const Arrangement plan = arrangementOf(current());
    QStringList sideTop;
    for (const Dock& dock : m_docks) {
        dock.widget->setFloating(false);
        m_window.removeDockWidget(dock.widget);
        if (!(plan.sideBottom + plan.bottomLeft + plan.bottomRight).contains(dock.widget->objectName())) {
            sideTop << dock.widget->objectName();
        }
    }
    // Those that are open go first, so that one of them is in front.
    std::ranges::stable_partition(sideTop, [this](const QString& id) { return find(id)->home == current(); });
    stack(Qt::RightDockWidgetArea, sideTop);
    stack(Qt::RightDockWidgetArea, plan.sideBottom);
    stack(Qt::BottomDockWidgetArea, plan.bottomLeft);
    stack(Qt::BottomDockWidgetArea, plan.bottomRight);
    sizeAfresh();
}

void Layouts::sizeAfresh()
{
    constexpr double bottomLeftShare = 0.6;
    const Arrangement plan = arrangementOf(current());
    const auto resize = [this](QDockWidget* dock, double width, double height) {
        m_window.resizeDocks({dock}, {qRound(m_window.width() * width)}, Qt::Horizontal);
        m_window.resizeDocks({dock}, {qRound(m_window.height() * height)}, Qt::Vertical);
    };
    for (const Dock& dock : m_docks) {
        if (dock.widget->isHidden()) {
            continue;
        }
        if (m_window.dockWidgetArea(dock.widget) == Qt::RightDockWidgetArea) {
            resize(dock.widget, plan.sideShare, 0.5);
        } else {
            const bool left = plan.bottomLeft.contains(dock.widget->objectName());
            resize(dock.widget, (1 - plan.sideShare) * (left ? bottomLeftShare : 1 - bottomLeftShare),
                   plan.bottomShare);
        }
    }
}

void Layouts::stack(Qt::DockWidgetArea area, const QStringList& ids)
{
    QDockWidget* first = nullptr;
    for (const QString& id : ids) {
        if (const Dock* dock = find(id)) {
            if (first == nullptr) {
                first = dock->widget;
                m_window.addDockWidget(area, first);
            } else {
                m_window.tabifyDockWidget(first, dock->widget);
            }
            dock->widget->setVisible(dock->home == current() && current() != Layout::Play);
        }
    }
    if (first != nullptr) {
        first->raise();
    }
}

const Layouts::Dock* Layouts::find(const QString& id) const
{
    const auto found = std::ranges::find(m_docks, id, [](const Dock& dock) { return dock.widget->objectName(); });
    return found == m_docks.end() ? nullptr : &*found;
}

void Layouts::reveal(const QString& id)
{
    constexpr int comfortableWidth = 380;
    const Dock* dock = find(id);
    if (dock == nullptr || isPutAway()) {
        return;
    }
    const bool wasClosed = dock->widget->isHidden();
    dock->widget->show();
    dock->widget->raise();
    if (wasClosed && m_window.dockWidgetArea(dock->widget) == Qt::RightDockWidgetArea && current() == Layout::Play) {
        m_window.resizeDocks({dock->widget}, {comfortableWidth}, Qt::Horizontal);
    }
}

bool Layouts::isInFront(const QString& id) const
{
    const Dock* dock = find(id);
    return dock != nullptr && dock->panel->shown();
}

void Layouts::toggle(const QString& id)
{
    if (isInFront(id)) {
        find(id)->widget->close();
    } else {
        reveal(id);
    }
}

QList<QAction*> Layouts::dockActions(Layout home) const
{
    QList<QAction*> actions;
    for (const Dock& dock : m_docks) {
        if (dock.home == home) {
            actions << dock.widget->toggleViewAction();
        }
    }
    return actions;
}

} // namespace steading::desktop
