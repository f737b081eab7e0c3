#include "app/desktop/window/layouts.h"

#include "app/desktop/settings/stored_settings.h"
#include "panels/theme/appearance.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QPainter>
#include <QTreeView>

#include <algorithm>
#include <array>
#include <tuple>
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

/// How much of the window's width the side begins with, and how much of its height the bottom.
struct Shares {
    double side = 0.3;
    double bottom = 0.2;
    double sideTop = 0.5; ///< Of the side's height.
};

Shares sharesOf(Layout layout)
{
    switch (layout) {
    case Layout::Play:
        break;
    case Layout::Profile:
        return {0.33, 0.42};
    case Layout::Test:
        return {0.3, 0.28, 0.62};
    }
    return {};
}

bool isAtTheSide(DockArea area)
{
    return area == DockArea::SideTop || area == DockArea::SideBottom;
}

/// Qt leaves a margin around a floating dock, to resize it by, but under a style sheet draws nothing there.
class BorderedDock : public QDockWidget {
public:
    using QDockWidget::QDockWidget;

private:
    void paintEvent(QPaintEvent* event) override
    {
        QDockWidget::paintEvent(event);
        if (isFloating()) {
            QPainter painter(this);
            painter.setPen(theme::colour(theme::Role::Faint));
            painter.drawRect(rect().adjusted(0, 0, -1, -1));
        }
    }
};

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
    for (const Entry& dock : std::exchange(m_docks, {})) {
        dock.widget->disconnect(dock.panel);
        m_window.removeDockWidget(dock.widget);
        delete dock.widget;
    }
}

void Layouts::add(std::vector<Dock> docks)
{
    std::ranges::sort(docks, {},
                      [](const Dock& dock) { return std::tie(dock.position.home, dock.position.order, dock.id); });
    for (const Dock& entry : docks) {
        auto* dock = new BorderedDock(entry.title, &m_window);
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
        m_docks.push_back({dock, entry.panel, entry.position});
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
    for (const Entry& dock : m_docks) {
        dock.widget->hide();
    }
}

void Layouts::arrangeAfresh()
{
    for (const Entry& dock : m_docks) {
        dock.widget->setFloating(false);
        m_window.removeDockWidget(dock.widget);
    }
    for (const DockArea area : {DockArea::SideTop, DockArea::SideBottom, DockArea::BottomLeft, DockArea::BottomRight}) {
        stack(area);
    }
    sizeAfresh();
}

void Layouts::sizeAfresh()
{
    constexpr double bottomLeftShare = 0.6;
    const Shares shares = sharesOf(current());
    const auto resize = [this](QDockWidget* dock, double width, double height) {
        m_window.resizeDocks({dock}, {qRound(m_window.width() * width)}, Qt::Horizontal);
        m_window.resizeDocks({dock}, {qRound(m_window.height() * height)}, Qt::Vertical);
    };
    for (const Entry& dock : m_docks) {
        if (dock.widget->isHidden()) {
            continue;
        }
        if (isAtTheSide(areaOf(dock))) {
            resize(dock.widget, shares.side, areaOf(dock) == DockArea::SideTop ? shares.sideTop : 1 - shares.sideTop);
        } else {
            const bool left = areaOf(dock) == DockArea::BottomLeft;
            resize(dock.widget, (1 - shares.side) * (left ? bottomLeftShare : 1 - bottomLeftShare), shares.bottom);
        }
    }
}

void Layouts::stack(DockArea area)
{
    const auto atHome = [this](const Entry& dock) { return dock.position.home == current(); };
    std::vector<Entry> tabs = m_docks;
    std::erase_if(tabs, [&](const Entry& dock) { return areaOf(dock) != area; });
    if (tabs.empty()) {
        return;
    }
    // Those that are open go first, so that one of them is in front.
    std::ranges::stable_partition(tabs, atHome);
    QDockWidget* first = tabs.front().widget;
    m_window.addDockWidget(isAtTheSide(area) ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea, first);
    for (const Entry& dock : tabs) {
        if (dock.widget != first) {
            m_window.tabifyDockWidget(first, dock.widget);
        }
        dock.widget->setVisible(atHome(dock) && current() != Layout::Play);
    }
    first->raise();
}

DockArea Layouts::areaOf(const Entry& dock) const
{
    return dock.position.home == current() ? dock.position.area : dock.position.areaInOtherLayouts;
}

const Layouts::Entry* Layouts::find(const QString& id) const
{
    const auto found = std::ranges::find(m_docks, id, [](const Entry& dock) { return dock.widget->objectName(); });
    return found == m_docks.end() ? nullptr : &*found;
}

void Layouts::reveal(const QString& id)
{
    const Entry* dock = find(id);
    if (dock == nullptr || isPutAway()) {
        return;
    }
    const bool wasClosed = dock->widget->isHidden();
    dock->widget->show();
    dock->widget->raise();
    if (wasClosed && m_window.dockWidgetArea(dock->widget) == Qt::RightDockWidgetArea && current() == Layout::Play) {
        m_window.resizeDocks({dock->widget}, {std::min(theme::withText(dock->position.width), widestSideDock())},
                             Qt::Horizontal);
    }
}

int Layouts::widestSideDock() const
{
    constexpr int viewWanted = 880;
    constexpr int textInADock = 240; // The rest of its width is icons, graphs and margins.
    return std::clamp(m_window.width() - viewWanted, 400, 500) + theme::withText(textInADock) - textInADock;
}

bool Layouts::isInFront(const QString& id) const
{
    const Entry* dock = find(id);
    return dock != nullptr && dock->panel->shown();
}

void Layouts::toggle(const QString& id)
{
    if (isInFront(id)) {
        find(id)->widget->close();
        return;
    }
    // In play one dock takes another's place, so that closing it gives the view back.
    if (const Entry* dock = find(id); dock != nullptr && current() == Layout::Play) {
        for (const Entry& other : m_docks) {
            if (&other != dock && !other.widget->isFloating() && !dock->widget->isFloating() &&
                m_window.dockWidgetArea(other.widget) == m_window.dockWidgetArea(dock->widget)) {
                other.widget->close();
            }
        }
    }
    reveal(id);
}

QList<QAction*> Layouts::dockActions(Layout home) const
{
    QList<QAction*> actions;
    for (const Entry& dock : m_docks) {
        if (dock.position.home == home) {
            actions << dock.widget->toggleViewAction();
        }
    }
    return actions;
}

} // namespace steading::desktop
