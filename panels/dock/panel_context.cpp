#include "panels/dock/panel_context.h"

#include "panels/dock/panel.h"
#include "panels/words/mod_translator.h"
#include "panels/words/text.h"

#include <utility>

namespace steading {
namespace {

using namespace std::chrono_literals;

/// Some dock is brought up to date this often, even when frames are slow and the time budget is overdrawn.
constexpr auto longestWait = 750ms;

} // namespace

PanelContext::PanelContext(Send send) : m_send(std::move(send))
{
    connect(&m_selection, &Selection::changed, this, &PanelContext::updateSubscriptions);
    m_drawing.setSingleShot(true);
    m_drawing.setInterval(500ms);
    connect(&m_drawing, &QTimer::timeout, this, &PanelContext::catchUp);
}

PendingRequest PanelContext::sendAndListen(protocol::Request request,
                                           std::function<void(const protocol::Notification&)> onMessage,
                                           OnFailure onFailure)
{
    const protocol::RequestId id = nextRequestId();
    auto listener = [id, onMessage = std::move(onMessage), onFailure = std::move(onFailure)](
                        const protocol::Notification& message, protocol::RequestId repliedTo) {
        if (repliedTo != id) {
            return;
        }
        const auto* failure = std::get_if<protocol::Failure>(&message);
        if (failure == nullptr && !std::holds_alternative<protocol::Cancelled>(message)) {
            onMessage(message);
        } else if (onFailure) {
            onFailure(failure != nullptr ? messageText(failure->text) : QString());
        }
    };
    PendingRequest pending(connect(this, &PanelContext::replied, this, std::move(listener)),
                           [this, id] { send(protocol::CancelRequest{id}); });
    m_send(std::move(request), id);
    return pending;
}

void PanelContext::publish(std::shared_ptr<const protocol::Frame> frame)
{
    if (frame->catalogue && (!m_frame || m_frame->catalogue != frame->catalogue)) {
        ModTranslator::install(*this, frame->catalogue);
    }
    const auto last = std::exchange(m_frame, std::move(frame));
    if (last) {
        noteChangeOfBranch(*last);
    }
    for (Panel* panel : m_panels) {
        // A paused game changes only when somebody has acted, and they are waiting to see it.
        m_frame->play.paused ? panel->presentSoon() : panel->follow();
    }
    emit published(*m_frame);
}

void PanelContext::noteChangeOfBranch(const protocol::Frame& last)
{
    const protocol::PlayReport& play = m_frame->play;
    const bool sameGame = last.catalogue == m_frame->catalogue;
    if (!sameGame) {
        compareWith(std::nullopt);
    } else if (m_comparedBranch == play.branch) {
        compareWith(last.play.branch);
    }
    if (!sameGame || last.play.branch != play.branch || last.play.rewrites != play.rewrites) {
        m_tickDrawnInPlay.reset();
        emit branchChanged();
    }
}

void PanelContext::frameDrawn()
{
    m_drawing.start();
    noteDrawnTick();
    m_timeBudget.earnAFrame();
    const auto now = std::chrono::steady_clock::now();
    Panel* longestWaiting = nullptr;
    for (Panel* panel : m_panels) {
        const bool due = panel->m_behindSince && panel->m_shown && panel->m_presentedAt + panel->m_interval <= now;
        if (due && (longestWaiting == nullptr || panel->m_presentedAt < longestWaiting->m_presentedAt)) {
            longestWaiting = panel;
        }
    }
    if (longestWaiting != nullptr && (m_timeBudget.inCredit() || now - m_lastTurnAt > longestWait)) {
        m_lastTurnAt = now;
        longestWaiting->presentSoon();
    }
}

void PanelContext::noteDrawnTick()
{
    if (!m_frame) {
        return;
    }
    const protocol::PlayReport& play = m_frame->play;
    const bool plainly = play.direction == protocol::Direction::Forward && !play.seekProgress && !play.scriptRunning;
    if (m_tickDrawnInPlay && plainly && play.tick > *m_tickDrawnInPlay) {
        send(protocol::FrameDrawn{*m_tickDrawnInPlay, play.tick});
    }
    m_tickDrawnInPlay = plainly && !play.paused ? std::optional(play.tick) : std::nullopt;
}

void PanelContext::compareWith(std::optional<std::uint32_t> branch)
{
    if (std::exchange(m_comparedBranch, branch) != branch) {
        emit comparedBranchChanged();
    }
}

void PanelContext::catchUp()
{
    for (Panel* panel : m_panels) {
        if (panel->m_behindSince) {
            panel->presentSoon();
        }
    }
}

void PanelContext::deliver(const protocol::Notification& message, protocol::RequestId request)
{
    emit replied(message, request);
    // The window hears before the panels, since a message may have it change the screen that the panels are on.
    emit received(message);
    for (Panel* panel : m_panels) {
        panel->receive(message);
    }
}

void PanelContext::pointOut(const Event& event)
{
    if (event.citizen) {
        m_selection.select(EntityRef::of(EntityKind::Citizen, event.citizen));
    } else if (event.building) {
        m_selection.select(EntityRef::of(EntityKind::Building, event.building));
    }
    if (event.cell != Cell{}) {
        emit lookAt(event.cell.x + 0.5, event.cell.y + 0.5);
    }
}

void PanelContext::presentNow()
{
    for (Panel* panel : m_panels) {
        panel->presentNow();
    }
}

void PanelContext::setViewSubscriptions(protocol::Subscriptions reports)
{
    if (reports != m_viewSubscriptions) {
        m_viewSubscriptions = std::move(reports);
        updateSubscriptions();
    }
}

void PanelContext::updateSubscriptions()
{
    protocol::Subscriptions wanted = m_viewSubscriptions;
    for (const Panel* panel : m_panels) {
        if (panel->m_shown) {
            panel->subscribe(wanted);
        }
    }
    if (wanted != m_subscriptions) {
        m_subscriptions = wanted;
        send(protocol::Subscribe{std::move(wanted)});
    }
}

} // namespace steading
