// The panels' link to the running game and to the window: requests and their answers, frames, and what panels share.
#pragma once

#include "game/protocol/frame.h"
#include "game/protocol/notification.h"
#include "game/protocol/request.h"
#include "panels/dock/pending_request.h"
#include "panels/dock/selection.h"
#include "panels/dock/time_budget.h"
#include "panels/theme/theme.h"

#include <QString>
#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace steading {

class Panel;

/// Must outlive the panels.
class PanelContext : public QObject {
    Q_OBJECT

public:
    using Send = std::function<void(protocol::Request, protocol::RequestId)>;
    template <class Request>
    using OnAnswer = std::function<void(const typename Request::Answer&)>;
    /// `why` is in the user's language, and empty if the request was only cancelled.
    using OnFailure = std::function<void(const QString& why)>;
    using OnProgress = std::function<void(const protocol::WorkProgress&)>;

    explicit PanelContext(Send send);

    /// For a request whose end nobody waits for. If it fails, a notice says so.
    void send(protocol::Request request) { m_send(std::move(request), nextRequestId()); }
    void order(Command command) { send(protocol::GiveOrder{std::move(command)}); }

    /// Sends a request, and calls back with its own answer or failure for as long as the result is kept.
    template <protocol::HasAnswer Request>
    [[nodiscard]] PendingRequest ask(Request request, OnAnswer<Request> onAnswer, OnFailure onFailure = {},
                                     OnProgress onProgress = {})
    {
        const auto onMessage = [onAnswer = std::move(onAnswer),
                                onProgress = std::move(onProgress)](const protocol::Notification& message) {
            if (const auto* answer = std::get_if<typename Request::Answer>(&message)) {
                onAnswer(*answer);
            } else if (const auto* progress = std::get_if<protocol::WorkProgress>(&message); progress && onProgress) {
                onProgress(*progress);
            }
        };
        return sendAndListen(std::move(request), onMessage, std::move(onFailure));
    }

    /// Null until a game has started.
    [[nodiscard]] const std::shared_ptr<const protocol::Frame>& frame() const { return m_frame; }
    [[nodiscard]] Selection& selection() { return m_selection; }
    [[nodiscard]] TimeRange& timeRange() { return m_timeRange; }
    /// The branch that docks show beside the current one. Going to it makes the two change places.
    [[nodiscard]] std::optional<std::uint32_t> comparedBranch() const { return m_comparedBranch; }
    void compareWith(std::optional<std::uint32_t> branch);

    /// Called by the window, with the newest frame and with every message.
    void publish(std::shared_ptr<const protocol::Frame> frame);
    void deliver(const protocol::Notification& message, protocol::RequestId request = protocol::RequestId::None);
    /// Called by the view. While frames keep coming, the docks take turns after them, as their DockTimeBudget lets
    /// them.
    void frameDrawn();
    /// Brings every visible panel up to date now, as a screenshot needs.
    void presentNow();
    /// The view is not a Panel, so it subscribes here.
    void setViewSubscriptions(protocol::Subscriptions reports);

    /// Selects whom or what an event is about, and turns the camera there.
    void pointOut(const Event& event);
    /// Has the dock that answers it find who last changed a field.
    void askWhy(const QString& path) { emit whyAsked(path); }

signals:
    // For the parts of the window that are not panels.
    void published(const steading::protocol::Frame& frame);
    /// Every message, whoever asked for it. To wait for an answer, use ask().
    void received(const steading::protocol::Notification& message);
    /// What ask() listens to. It comes before received().
    void replied(const steading::protocol::Notification& message, steading::protocol::RequestId request);
    /// The ticks have come to hold something else: it is another branch or another game, or the orders ahead have
    /// changed. What was found by playing them again is out of date. It comes before the panels are given the frame.
    void branchChanged();
    void comparedBranchChanged();

    // What one dock asks of another, which then reveals itself.
    void whyAsked(const QString& path);
    void watchWanted(const QString& path);
    void plotWanted(const QString& path);
    /// Between the current branch and the compared one.
    void differencesWanted(steading::Tick tick);

    // Panels emit these, and the window acts on them.
    void lookAt(double cellX, double cellY);
    void notify(const QString& text, steading::Tone tone);
    /// Opens and raises a dock, by its Dock::id, such as "inspector".
    void reveal(const QString& panelId);
    /// Opens the guide at a page, such as "buildings/potter" or "goods/clay".
    void lookUp(const QString& page);
    /// Takes up the tool that marks land for a district.
    void markDistrict(int number);
    /// Has the card of the selected store show its settings for one good.
    void showInStore(steading::GoodKind good);

private:
    friend class Panel;
    [[nodiscard]] protocol::RequestId nextRequestId() { return protocol::RequestId{++m_requestsSent}; }
    [[nodiscard]] PendingRequest sendAndListen(protocol::Request request,
                                               std::function<void(const protocol::Notification&)> onMessage,
                                               OnFailure onFailure);
    void updateSubscriptions();
    void noteChangeOfBranch(const protocol::Frame& last);
    void noteDrawnTick();
    void catchUp();

    Send m_send;
    std::uint32_t m_requestsSent = 0;
    std::shared_ptr<const protocol::Frame> m_frame;
    std::vector<Panel*> m_panels;
    protocol::Subscriptions m_viewSubscriptions;
    protocol::Subscriptions m_subscriptions; ///< As last sent.
    Selection m_selection;
    TimeRange m_timeRange;
    std::optional<std::uint32_t> m_comparedBranch;
    std::optional<Tick> m_tickDrawnInPlay; ///< By the last frame, if the game was then playing forward.
    DockTimeBudget m_timeBudget;
    QTimer m_drawing; ///< Runs for a moment after each drawn frame.
    std::chrono::steady_clock::time_point m_lastTurnAt;
};

} // namespace steading
