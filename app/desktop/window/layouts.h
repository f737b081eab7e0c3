// The docks, and the three arrangements of them. Each layout remembers how it was left, also between starts.
#pragma once

#include "panels/dock/dock.h"

#include <QObject>

#include <optional>
#include <string_view>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace steading::desktop {

/// From "play", "profile" or "test".
[[nodiscard]] std::optional<Layout> layoutNamed(std::string_view name);

class Layouts : public QObject {
    Q_OBJECT

public:
    explicit Layouts(QMainWindow& window);
    /// Takes the docks with it.
    ~Layouts() override;

    void add(std::vector<Dock> docks);

    /// No dock opens wider than this in the Play layout, so the HUD knows how much of the view will stay.
    [[nodiscard]] int widestSideDock() const;
    [[nodiscard]] Layout current() const { return m_current.value_or(Layout::Play); }
    [[nodiscard]] static Layout lastUsed();
    void switchTo(Layout layout);
    void reset();
    void remember() const;
    /// Remembers the layout and hides every dock, until one is switched to. This is how it begins.
    void putAway();
    [[nodiscard]] bool isPutAway() const { return !m_current; }

    /// Opens a dock in whatever layout is showing, and brings it to the front.
    void reveal(const QString& id);
    [[nodiscard]] bool isInFront(const QString& id) const;
    /// Closes it if it is in front, and otherwise reveals it.
    void toggle(const QString& id);
    /// The actions that open and close the docks of one home.
    [[nodiscard]] QList<QAction*> dockActions(Layout home) const;

signals:
    void switched(steading::Layout layout);
    /// One has opened, closed, or come to the front of its tabs.
    void docksChanged();

private:
    struct Entry {
        QDockWidget* widget = nullptr;
        Panel* panel = nullptr;
        DockPosition position;
    };

    [[nodiscard]] const Entry* find(const QString& id) const;
    void arrangeAfresh();
    void sizeAfresh();
    void stack(DockArea area);
    [[nodiscard]] DockArea areaOf(const Entry& dock) const;

    QMainWindow& m_window;
    std::vector<Entry> m_docks;
    std::optional<Layout> m_current;
};

} // namespace steading::desktop
