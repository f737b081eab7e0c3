#include "app/desktop/settings/auto_pause.h"

#include "app/desktop/hud/notices/topics.h"
#include "app/desktop/settings/stored_settings.h"
#include "game/protocol/hud_report.h"
#include "panels/words/words.h"

namespace steading::desktop {
namespace {

constexpr Ticks ticksPerSeason = ticksPerYear / 4;

/// Fast enough for a season in two seconds, and slow enough to stop soon after the next begins.
constexpr std::int32_t hurryingSpeed = 450;

constexpr std::chrono::milliseconds reactionTime(800);

bool worthAPause(const Event& event, const protocol::PlayReport& play)
{
    switch (event.kind) {
    case EventKind::DisasterStruck:
    case EventKind::Omen:
    case EventKind::HardshipBegan:
        return setting::pauseOnDisaster.get();
    case EventKind::Died:
        return event.cause != DeathCause::OldAge && setting::pauseOnDeath.get();
    case EventKind::DilemmaRaised:
    case EventKind::CharterOffered:
        return setting::pauseOnQuestion.get() && !play.steward;
    case EventKind::MerchantArrived:
    case EventKind::NewcomersAsk:
        return setting::pauseOnVisitors.get();
    default:
        return false;
    }
}

} // namespace

AutoPause::AutoPause(PanelContext& context) : m_context(context)
{
    connect(&context, &PanelContext::published, this, &AutoPause::follow);
    connect(&context, &PanelContext::received, this, &AutoPause::receive);
    m_afterOrders.setSingleShot(true);
    m_afterOrders.setInterval(std::chrono::seconds(3));
    connect(&m_afterOrders, &QTimer::timeout, this, [this] {
        m_monthForecast.reset();
        follow(*m_context.frame());
    });
}

void AutoPause::pauseOrPlay()
{
    const bool plays = m_context.frame()->play.paused && m_timeToReact.hasExpired();
    m_timeToReact = {};
    m_context.send(plays ? protocol::Request(protocol::Play{}) : protocol::Pause{});
}

void AutoPause::skipToNextSeason()
{
    skip(Tick::of((m_context.frame()->play.tick.value / ticksPerSeason + 1) * ticksPerSeason));
}

void AutoPause::skipToNextNotice()
{
    skip(std::nullopt);
}

void AutoPause::skip(std::optional<Tick> until)
{
    m_skip = Skip{m_skip ? m_skip->speedBefore : m_context.frame()->play.speed, until};
    m_context.send(protocol::SetSpeed{hurryingSpeed});
    m_context.send(protocol::Play{});
}

void AutoPause::endSkip()
{
    if (const std::optional<Skip> skip = std::exchange(m_skip, std::nullopt)) {
        m_context.send(protocol::SetSpeed{skip->speedBefore});
    }
}

void AutoPause::follow(const protocol::Frame& frame)
{
    const protocol::PlayReport& play = frame.play;
    if (m_skip) {
        const bool hurrying = play.speed == hurryingSpeed;
        if (m_skip->begun && !hurrying) {
            m_skip.reset(); // The player has chosen another speed.
        } else if ((m_skip->begun && play.paused) || play.tick >= m_skip->until.value_or(lastTick)) {
            endSkip();
        } else {
            m_skip->begun = hurrying && !play.paused;
        }
    }
    // There is no forecast in the first month, since it would warn every town that has built nothing yet.
    const Ticks month = play.tick.value / ticksPerMonth;
    const bool settled =
        month > 0 && !play.inThePast && !play.scriptRunning && !play.seekProgress && frame.hud->population > 0;
    if (m_forecasting && settled && std::exchange(m_monthForecast, month) != month && setting::forecast.get()) {
        m_context.send(protocol::Forecast{});
    }
}

void AutoPause::receive(const protocol::Notification& message)
{
    if (const auto* row = std::get_if<protocol::EventRow>(&message)) {
        if (m_skip && (m_skip->until ? toneOf(row->event) == Tone::Bad : worthANotice(row->event))) {
            endSkip();
        }
        if (const auto frame = m_context.frame();
            frame && worthAPause(row->event, frame->play) && !frame->play.scriptRunning) {
            m_context.send(protocol::Pause{});
            m_timeToReact.setRemainingTime(reactionTime);
            if (row->event.kind == EventKind::DilemmaRaised) {
                emit m_context.reveal(QStringLiteral("question"));
            }
        }
    } else if (const auto* forecast = std::get_if<protocol::ForecastAnswer>(&message)) {
        m_warned = !forecast->warnings.empty();
    } else if (m_warned && (std::holds_alternative<protocol::OrderAnswer>(message) ||
                            std::holds_alternative<protocol::UndoAnswer>(message))) {
        m_afterOrders.start();
    } else if (std::holds_alternative<protocol::GameStarted>(message)) {
        endSkip();
        m_monthForecast.reset();
    }
}

} // namespace steading::desktop
