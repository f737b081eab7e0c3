// The one shape of every dock: it is given frames and messages, sends requests, and does nothing while hidden.
// Panels never see each other. What they share is in the PanelContext.
#pragma once

#include "game/profile/zone.h"
#include "game/protocol/frame.h"
#include "game/protocol/message.h"
#include "game/protocol/request.h"
#include "panels/models/allowance.h"
#include "panels/models/look/theme.h"
#include "panels/models/selection.h"

#include <QString>
#include <QTimer>
#include <QWidget>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <source_location>
#include <string_view>
#include <vector>

namespace steading {

class Panel;

/// The panels' link to the running game and to the window. It must outlive them.
class PanelContext : public QObject {
    Q_OBJECT

public:
    explicit PanelContext(std::function<void(protocol::Request)> send);

    void send(protocol::Request request) const;
    void order(Command command) const { send(protocol::GiveOrder{std::move(command)}); }
    /// Null until a game has started.
    [[nodiscard]] const std::shared_ptr<const protocol::Frame>& frame() const { return m_frame; }
    [[nodiscard]] Selection& selection() { return m_selection; }
    [[nodiscard]] TimeRange& timeRange() { return m_timeRange; }

    /// Called by the window, with the newest frame and with every message.
    void publish(std::shared_ptr<const protocol::Frame> frame);
    void deliver(const protocol::Message& message);
    /// Called by the view. While frames keep coming, the docks take turns after them, as their Allowance lets them.
    void frameDrawn();
    /// Brings every visible panel up to date now, as a screenshot needs.
    void presentNow();
    /// The view is no panel, so it asks for its overlay here.
    void watchOverlay(protocol::MapOverlay overlay, Area area);

    /// Selects whom or what an event is about, and turns the camera there.
    void pointOut(const Event& event);

signals:
    // For the parts of the window that are not panels.
    void published(const steading::protocol::Frame& frame);
    void received(const steading::protocol::Message& message);

    // Panels emit these, and the window acts on them.
    void lookAt(double cellX, double cellY);
    void notify(const QString& text, steading::Tone tone);
    /// Opens and raises a dock, by its PanelEntry::id, such as "inspector".
    void reveal(const QString& panelId);

private:
    friend class Panel;
    void updateWatch();
    void catchUp();

    std::function<void(protocol::Request)> m_send;
    std::shared_ptr<const protocol::Frame> m_frame;
    std::vector<Panel*> m_panels;
    protocol::Watch m_viewWatch;
    protocol::Watch m_watch;
    Selection m_selection;
    TimeRange m_timeRange;
    Allowance m_allowance;
    QTimer m_drawing; ///< Runs for a moment after each drawn frame.
    std::chrono::steady_clock::time_point m_lastTurnAt;
};

class Panel : public QWidget {
    Q_OBJECT

public:
    /// Charges its own lifetime to a panel's phase, and to the docks' allowance if the panel is in a dock.
    class Charge {
    public:
        explicit Charge(Panel& panel);
        ~Charge();
        Q_DISABLE_COPY_MOVE(Charge)

    private:
        Panel& m_panel;
        profile::Zone m_zone;
        Allowance::Duration m_began;
    };

    /// The time that the panel takes to present and to paint is profiled under `zoneName`, a string literal.
    Panel(PanelContext& context, const char* zoneName, std::source_location where = std::source_location::current());
    ~Panel() override;

    /// The name of the panel's phase in the profiler.
    [[nodiscard]] std::string_view phase() const { return m_site.name; }
    /// Qt does not hide a dock that lies behind another's tab, so the window says when it does.
    void setCovered(bool covered);
    /// Whether the panel can be seen: not closed, behind another tab, or in a minimised window.
    [[nodiscard]] bool shown() const { return m_shown; }
    /// How long it has had news that it has not presented. Zero when it is up to date, or hidden.
    [[nodiscard]] std::chrono::nanoseconds staleFor() const;

protected:
    [[nodiscard]] PanelContext& context() const { return m_context; }
    void send(protocol::Request request) const;

    /// Called only while visible, and no more often than the interval. The last frame is never missed.
    virtual void present(const protocol::Frame& frame) = 0;
    /// Called even while hidden, since messages are not repeated. Keep what is needed, and draw it in present().
    virtual void receive(const protocol::Message& /*message*/) {}
    /// Switches on the reports that the panel needs. Asked only while it is visible.
    virtual void watch(protocol::Watch& /*reports*/) const {}

    /// Has present() called again soon, though no new frame has come. The user is taken to be waiting, so the frames of
    /// the next moment are presented without delay too.
    void refresh();
    /// The same, for news that nobody has asked for: a dock then waits for its turn.
    void follow();
    /// Has watch() asked again, as when the panel turns to another page.
    void rewatch() { m_context.updateWatch(); }
    void setInterval(std::chrono::milliseconds interval);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    friend class PanelContext;
    void presentNow();
    void presentSoon();
    void updateShown();
    [[nodiscard]] bool inDock() const;

    PanelContext& m_context;
    profile::Site& m_site;
    std::chrono::milliseconds m_interval{200};
    std::chrono::steady_clock::time_point m_presentedAt;
    mutable std::chrono::steady_clock::time_point m_eagerUntil;
    QTimer m_due;
    bool m_onScreen = false;
    bool m_covered = false;
    bool m_shown = false;
    std::optional<std::chrono::steady_clock::time_point> m_behindSince; ///< While it is waiting for its turn.
};

/// A panel as the window docks it. The window takes ownership.
struct PanelEntry {
    QString id; ///< Names the dock in saved layouts, so it never changes.
    QString title;
    std::string_view icon;
    Panel* panel = nullptr;
};

} // namespace steading
