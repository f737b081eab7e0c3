#include "app/desktop/settings/pausing.h"

#include "app/desktop/screens/screen_flow.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/window/exposure.h"

#include <QApplication>

#include <utility>

namespace steading::desktop {

Pausing::Pausing(QWidget& window, PanelContext& context, const ScreenFlow& screens)
    : m_window(window), m_context(context), m_screens(screens)
{
    // One dialog may follow another, or pause the game for reasons of its own, so things get a moment to settle.
    constexpr std::chrono::milliseconds moment(150);
    m_settling.setSingleShot(true);
    m_settling.setInterval(moment);
    m_settling.callOnTimeout(this, &Pausing::pauseOrResume);
    window.installEventFilter(this);
    connect(qApp, &QGuiApplication::applicationStateChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&screens, &ScreenFlow::arrived, &m_settling, qOverload<>(&QTimer::start));
    // Whatever else pauses games must not freeze the title screen.
    connect(&context, &PanelContext::published, this, [this](const protocol::Frame& frame) {
        if (frame.play.paused && !m_held && m_screens.screen() == Screen::Title) {
            m_context.send(protocol::Play{});
        }
    });
    connect(&screens, &ScreenFlow::changed, this, [this](Screen screen) {
        // Resume before another game starts, so that a game which opens paused is not resumed later.
        if (screen == Screen::Loading && m_held) {
            m_context.send(protocol::Play{*std::exchange(m_held, std::nullopt)});
        }
    });
}

bool Pausing::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    // Only the platform's window hears of exposure, and there is none until the widget is shown.
    if (watched == &m_window && type == QEvent::Show) {
        m_window.windowHandle()->installEventFilter(this);
    }
    if (type == QEvent::Expose || type == QEvent::WindowStateChange || type == QEvent::WindowBlocked ||
        type == QEvent::WindowUnblocked) {
        m_settling.start();
    }
    return false;
}

bool Pausing::playerIsAway() const
{
    if (m_screens.backdropOnly()) {
        return isOutOfSight(m_window);
    }
    return (isOutOfSight(m_window) && setting::pauseWhenMinimised.get()) ||
           (QApplication::activeModalWidget() != nullptr && setting::pauseInDialogs.get()) ||
           (QApplication::applicationState() != Qt::ApplicationActive && setting::pauseInBackground.get());
}

void Pausing::pauseOrResume()
{
    if (!m_context.frame() || m_screens.busy()) {
        return;
    }
    const protocol::PlayReport& play = m_context.frame()->play;
    if (!playerIsAway()) {
        if (const auto direction = std::exchange(m_held, std::nullopt)) {
            m_context.send(protocol::Play{*direction});
        }
    } else if (!m_held && !play.paused && !play.scriptRunning && !play.seekProgress) {
        m_held = play.direction;
        m_context.send(protocol::Pause{});
    }
}

} // namespace steading::desktop
