// The one shape of every dock: it is given frames and messages, sends requests, and does nothing while hidden.
// Panels never see each other. What they share is in the PanelContext.
#pragma once

#include "game/profile/zone.h"
#include "panels/dock/panel_context.h"

#include <QTimer>
#include <QWidget>

#include <chrono>
#include <optional>
#include <source_location>
#include <string_view>

namespace steading {

class Panel : public QWidget {
    Q_OBJECT

public:
    /// Adds its own lifetime to a panel's phase, and to the docks' time budget if the panel is in a dock.
    class TimedScope {
    public:
        explicit TimedScope(Panel& panel);
        ~TimedScope();
        Q_DISABLE_COPY_MOVE(TimedScope)

    private:
        Panel& m_panel;
        profile::Zone m_zone;
        DockTimeBudget::Duration m_began;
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
    template <protocol::HasAnswer Request>
    [[nodiscard]] PendingRequest ask(Request request, PanelContext::OnAnswer<Request> onAnswer,
                                     PanelContext::OnFailure onFailure = {},
                                     PanelContext::OnProgress onProgress = {}) const
    {
        expectResponse();
        return m_context.ask(std::move(request), std::move(onAnswer), std::move(onFailure), std::move(onProgress));
    }

    /// Called only while visible, and no more often than the interval. The last frame is never missed.
    virtual void present(const protocol::Frame& frame) = 0;
    /// Every message, whoever asked for it, and even while hidden, since none is repeated. Keep what is needed, and
    /// draw it in present().
    virtual void receive(const protocol::Notification& /*message*/) {}
    /// Adds the reports that the panel needs. Asked only while it is visible, and again when the selection changes.
    virtual void subscribe(protocol::Subscriptions& /*reports*/) const {}

    /// Has present() called again soon, though no new frame has come. The user is taken to be waiting, so the frames of
    /// the next moment are presented without delay too.
    void refresh();
    /// The same, for news that nobody has asked for: a dock then waits for its turn.
    void follow();
    /// Has subscribe() asked again, as when a parameter has changed.
    void resubscribe() { m_context.updateSubscriptions(); }
    void setInterval(std::chrono::milliseconds interval);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    friend class PanelContext;
    void expectResponse() const;
    void presentNow();
    void presentSoon();
    void updateShown();
    [[nodiscard]] bool inDock() const;

    PanelContext& m_context;
    profile::Site& m_site;
    std::chrono::milliseconds m_interval{200};
    std::chrono::steady_clock::time_point m_presentedAt;
    mutable std::chrono::steady_clock::time_point m_urgentUntil;
    QTimer m_due;
    bool m_onScreen = false;
    bool m_covered = false;
    bool m_shown = false;
    std::optional<std::chrono::steady_clock::time_point> m_behindSince; ///< While it is waiting for its turn.
};

} // namespace steading
