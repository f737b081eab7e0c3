#include "app/desktop/screens/screen_flow.h"

#include "app/desktop/screens/message_box.h"
#include "app/desktop/view/game_view.h"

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
    : m_window(window), m_context(context), m_view(view), m_loadingScreen(window),
      m_screen(destination == Screen::Title ? Screen::Splash : Screen::Loading), m_destination(destination),
      m_backdropOnly(destination == Screen::Title)
{
    view.setCovered(true);
    connect(&context, &PanelContext::received, this, &ScreenFlow::receive);
    connect(&view, &GameView::gameShown, this, &ScreenFlow::arriveIfReady);
    if (m_screen == Screen::Splash) {
        connect(&m_loadingScreen, &LoadingScreen::skipped, this, &ScreenFlow::endSplash);
        m_splash.callOnTimeout(this, &ScreenFlow::endSplash);
        m_splash.setInterval(splashTime);
        // The splash's time starts only once the window can be seen.
        connect(&view, &GameView::deviceFound, &m_splash, qOverload<>(&QTimer::start), Qt::QueuedConnection);
        m_loadingScreen.showSplash();
    }
}

void ScreenFlow::start(const StartRequest& request)
{
    leaveFor(Screen::Game, request);
}

void ScreenFlow::returnToTitle()
{
    leaveFor(Screen::Title, protocol::StartGame{backdrop()});
}

void ScreenFlow::leaveFor(Screen destination, const StartRequest& request)
{
    if (busy()) {
        return;
    }
    m_destination = destination;
    m_awaited = Awaited::Answer;
    // The screen that is being left stays until the loading screen hides it.
    m_screen = Screen::Loading;
    m_loadingScreen.fadeIn([this, request] {
        enter(Screen::Loading);
        sendStart(request);
    });
}

void ScreenFlow::sendStart(const StartRequest& request)
{
    const auto onStarted = [this](const protocol::GameStarted& started) {
        m_awaited = Awaited::Nothing;
        // A new town does not keep the speed or the pause of the last.
        if (started.file.empty()) {
            m_context.send(protocol::SetSpeed{1});
            m_context.send(protocol::Play{});
        }
    };
    const auto onFailure = [this](const QString& why) {
        m_awaited = Awaited::Nothing;
        arriveIfReady();
        // In the game, a notice says it.
        if (m_backdropOnly && !why.isEmpty()) {
            warn(m_window, tr("The town could not be opened.\n\n%1").arg(why));
        }
    };
    m_start = std::visit([&](const auto& one) { return m_context.ask(one, onStarted, onFailure); }, request);
}

void ScreenFlow::receive(const protocol::Notification& message)
{
    if (const auto* progress = std::get_if<protocol::StartProgress>(&message)) {
        m_loadingScreen.setProgress(*progress);
    }
    // A script or a rescue may start a game too, which is not the one that has been asked for.
    if (std::holds_alternative<protocol::GameStarted>(message) && m_awaited != Awaited::Answer) {
        m_awaited = Awaited::Nothing;
        if (std::exchange(m_backdropOnly, m_destination == Screen::Title) != (m_destination == Screen::Title)) {
            enter(busy() ? m_screen : m_destination);
        }
        arriveIfReady();
    }
}

void ScreenFlow::endSplash()
{
    m_splash.stop();
    if (m_screen == Screen::Splash) {
        enter(Screen::Loading);
        arriveIfReady();
        if (busy()) {
            m_loadingScreen.showLoading();
        }
    }
}

void ScreenFlow::arriveIfReady()
{
    if (m_screen == Screen::Loading && m_awaited == Awaited::Nothing && m_view.showsGame()) {
        m_loadingScreen.fadeOut();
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
