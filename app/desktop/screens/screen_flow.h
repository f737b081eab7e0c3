// Which screen the window is on, and the way from one to the next: splash, loading, title screen and game. Every game
// is started through it, behind its curtain.
#pragma once

#include "app/desktop/screens/curtain.h"
#include "panels/models/panel.h"

#include <QObject>
#include <QTimer>

#include <cstdint>

namespace steading::desktop {

class GameView;

enum class Screen : std::uint8_t { Splash, Loading, Title, Game };

class ScreenFlow : public QObject {
    Q_OBJECT

public:
    /// The town that lives behind the title screen.
    [[nodiscard]] static protocol::StartOptions backdrop();

    /// The first game is on its way already, and leads to the Title, by way of the splash, or to the Game.
    ScreenFlow(QWidget& window, PanelContext& context, GameView& view, Screen destination);

    [[nodiscard]] Screen screen() const { return m_screen; }
    [[nodiscard]] bool busy() const { return m_screen == Screen::Splash || m_screen == Screen::Loading; }
    /// The running game is only the title screen's scenery, and is never saved or asked about.
    [[nodiscard]] bool backdropOnly() const { return m_backdropOnly; }

    /// Takes a StartGame or a QuickLoad. If it fails, the player is told why and is back where they were.
    void start(const protocol::Request& request);
    void returnToTitle();
    /// For a screenshot, which must not catch the curtain half gone.
    void endFade() { m_curtain.endFade(); }

signals:
    /// Also when backdropOnly() changes, which is during loading.
    void changed(steading::desktop::Screen screen);
    /// On the title screen or in the game, with the curtain lifting.
    void arrived();

private:
    void leaveFor(Screen destination, const protocol::Request& request);
    void receive(const protocol::Message& message);
    void endSplash();
    void arriveIfReady();
    void enter(Screen screen);

    QWidget& m_window;
    PanelContext& m_context;
    GameView& m_view;
    Curtain m_curtain;
    QTimer m_splash;
    Screen m_screen;
    Screen m_destination;
    bool m_backdropOnly;
    bool m_awaited = true; // A game has been asked for, and has neither started nor failed.
    bool m_sent = false;   // The request for it has gone from here, so a Failure is its answer.
};

} // namespace steading::desktop
