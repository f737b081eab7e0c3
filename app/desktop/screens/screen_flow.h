// Which screen the window is on, and the way from one to the next: splash, loading, title screen and game. Every game
// is started through it, behind the loading screen.
#pragma once

#include "app/desktop/screens/loading_screen.h"
#include "panels/dock/panel.h"

#include <QObject>
#include <QTimer>

#include <cstdint>
#include <variant>

namespace steading::desktop {

class GameView;

enum class Screen : std::uint8_t { Splash, Loading, Title, Game };

class ScreenFlow : public QObject {
    Q_OBJECT

public:
    using StartRequest = std::variant<protocol::StartGame, protocol::QuickLoad>;

    /// The town that lives behind the title screen.
    [[nodiscard]] static protocol::StartOptions backdrop();

    /// The first game is on its way already, and leads to the Title, by way of the splash, or to the Game.
    ScreenFlow(QWidget& window, PanelContext& context, GameView& view, Screen destination);

    [[nodiscard]] Screen screen() const { return m_screen; }
    [[nodiscard]] bool busy() const { return m_screen == Screen::Splash || m_screen == Screen::Loading; }
    /// The running game is only the title screen's scenery, and is never saved or asked about.
    [[nodiscard]] bool backdropOnly() const { return m_backdropOnly; }

    /// If it fails, the player is told why and is back where they were.
    void start(const StartRequest& request);
    void returnToTitle();
    /// For a screenshot, which must not catch the loading screen half gone.
    void endFade() { m_loadingScreen.endFade(); }

signals:
    /// Also when backdropOnly() changes, which is during loading.
    void changed(steading::desktop::Screen screen);
    /// On the title screen or in the game, as the loading screen fades out.
    void arrived();

private:
    /// What the loading screen waits for, besides the view.
    enum class Awaited : std::uint8_t { Nothing, FirstGame, Answer };

    void leaveFor(Screen destination, const StartRequest& request);
    void sendStart(const StartRequest& request);
    void receive(const protocol::Notification& message);
    void endSplash();
    void arriveIfReady();
    void enter(Screen screen);

    QWidget& m_window;
    PanelContext& m_context;
    GameView& m_view;
    LoadingScreen m_loadingScreen;
    QTimer m_splash;
    Screen m_screen;
    Screen m_destination;
    bool m_backdropOnly;
    Awaited m_awaited = Awaited::FirstGame;
    PendingRequest m_start;
};

} // namespace steading::desktop
