#include "app/desktop/screens/screen_flow.h"

#include "app/desktop/screens/message_box.h"
#include "app/desktop/view/game_view.h"
#include "panels/models/words/text.h"

#include <utility>

namespace steading::desktop {
namespace {

constexpr std::chrono::milliseconds splashTime(1800);

} // namespace

protocol::StartOptions ScreenFlow::backdrop()
{
    return {.town = "medium"};
}

ScreenFlow::ScreenFlow(QWidget& window, PanelContext& context, GameView& view, Screen destination)
    : m_window(window), m_context(context), m_view(view), m_curtain(window),
      m_screen(destination == Screen::Title ? Screen::Splash : Screen::Loading), m_destination(destination),
      m_backdropOnly(destination == Screen::Title)
{
    view.setCovered(true);
    connect(&context, &PanelContext::received, this, &ScreenFlow::receive);
    connect(&view, &GameView::gameShown, this, &ScreenFlow::arriveIfReady);
    if (m_screen == Screen::Splash) {
        connect(&m_curtain, &Curtain::skipped, this, &ScreenFlow::endSplash);
        m_splash.callOnTimeout(this, &ScreenFlow::endSplash);
        m_splash.setInterval(splashTime);
        // Its time counts from when there is a window to see it in.
        connect(&view, &GameView::deviceFound, &m_splash, qOverload<>(&QTimer::start), Qt::QueuedConnection);
        m_curtain.showSplash();
    }
}

void ScreenFlow::start(const protocol::Request& request)
{
    leaveFor(Screen::Game, request);
}

void ScreenFlow::returnToTitle()
{
    leaveFor(Screen::Title, protocol::StartGame{backdrop()});
}

void ScreenFlow::leaveFor(Screen destination, const protocol::Request& request)
{
    if (busy()) {
        return;
    }
    m_destination = destination;
    m_awaited = true;
    // The screen that is being left stays until the curtain hides it.
    m_screen = Screen::Loading;
    m_curtain.lower([this, request] {
        enter(Screen::Loading);
        m_sent = true;
        m_context.send(request);
    });
}

void ScreenFlow::receive(const protocol::Message& message)
{
    if (const auto* progress = std::get_if<protocol::StartProgress>(&message)) {
        m_curtain.setProgress(*progress);
    } else if (const auto* started = std::get_if<protocol::GameStarted>(&message)) {
        // A new town owes nothing to how the last was being played.
        if (std::exchange(m_sent, false) && started->file.empty()) {
            m_context.send(protocol::SetSpeed{1});
            m_context.send(protocol::Play{});
        }
        m_awaited = false;
        if (std::exchange(m_backdropOnly, m_destination == Screen::Title) != (m_destination == Screen::Title)) {
            enter(busy() ? m_screen : m_destination);
        }
        arriveIfReady();
    } else if (const auto* failure = std::get_if<protocol::Failure>(&message); failure != nullptr && m_sent) {
        m_sent = false;
        m_awaited = false;
        arriveIfReady();
        // In the game, a notice says it.
        if (m_backdropOnly) {
            warn(m_window, tr("The town could not be opened.\n\n%1").arg(gameText(failure->text)));
        }
    }
}

void ScreenFlow::endSplash()
{
    m_splash.stop();
    if (m_screen == Screen::Splash) {
        enter(Screen::Loading);
        arriveIfReady();
        if (busy()) {
            m_curtain.showLoading();
        }
    }
}

void ScreenFlow::arriveIfReady()
{
    if (m_screen == Screen::Loading && !m_awaited && m_view.showsGame()) {
        m_curtain.lift();
        enter(m_backdropOnly ? Screen::Title : Screen::Game);
        emit arrived();
    }
}

void ScreenFlow::enter(Screen screen)
{
    m_screen = screen;
    m_view.control().setCircling(screen == Screen::Title);
    m_view.setCovered(busy());
    m_view.wake();
    emit changed(screen);
}

} // namespace steading::desktop
