// The window: puts the view, the HUD, the docks and the menus round one running game, and takes it from the loading
// screen through the title screen to play.
#pragma once

#include "game/protocol/message.h"
#include "game/runtime/options.h"

#include <QMainWindow>

#include <memory>

namespace steading {
class PanelContext;
}

namespace steading::desktop {

class GameView;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// What must be settled before the application exists: its name, and the OpenGL that it asks for.
    static void prepareApplication();

    explicit MainWindow(const runtime::WindowOptions& options);
    ~MainWindow() override;

    [[nodiscard]] PanelContext& context() const;
    [[nodiscard]] GameView& view() const;

    /// Ends the game, writes what the options ask for, and gives the exit status.
    runtime::ExitStatus finish();

private:
    enum class Screen : std::uint8_t { Loading, Title, Game };
    struct Parts;

    void connectScreens();
    void addKeys();
    void enter(Screen screen);
    void receive(const protocol::Message& message);
    void takeScreenshot(const std::string& file);
    void closeUnasked();

    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    runtime::WindowOptions m_options;
    std::unique_ptr<Parts> m_parts;
    Screen m_screen = Screen::Loading;
    bool m_backdropOnly; // The running game is the title screen's scenery.
    bool m_gameStarted = false;
    bool m_mayClose = false;
    bool m_cannotDraw = false;
};

} // namespace steading::desktop
