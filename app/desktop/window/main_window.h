// The window: one running game, the interface round it, and the commands that the menus and the title screen share.
#pragma once

#include "app/desktop/window/layouts.h"
#include "game/play/options.h"
#include "game/protocol/notification.h"

#include <QMainWindow>

#include <memory>
#include <optional>

namespace steading {
class PanelContext;
}

namespace steading::desktop {

class GameView;
class Interface;
struct WindowParts;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// What must be settled before the application exists: its name, its scale, and the OpenGL that it asks for.
    static void prepareApplication();

    explicit MainWindow(const play::WindowOptions& options);
    ~MainWindow() override;

    [[nodiscard]] PanelContext& context() const;
    [[nodiscard]] GameView& view() const;

    /// Each asks before it replaces a game whose play would be lost.
    void askForNewTown();
    void askForScenario();
    void found(const protocol::StartOptions& options);
    void browseSaves();
    void continueLast();
    void leaveForTitle();

    void showSettings();
    void showHelp();
    /// Makes menus, HUD and docks again in the application's language. The game, the camera, the selection and the
    /// layout stay as they are.
    void rebuildInterface();
    void changeAppearance(const QString& controlUsed);

    /// Ends the game, writes what the options ask for, and gives the exit status.
    play::ExitStatus finish();

private:
    void takeFirstSize();
    void showStartupMessages();
    /// With no layout, the game opens in the one that is showing, or was last.
    void start(protocol::StartOptions options, std::optional<Layout> layout = {});
    void receive(const protocol::Notification& message);
    void takeScreenshot(const std::string& file);
    void showRescue(const protocol::Rescued& rescued);
    void closeUnasked();

    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    std::string m_rulesFolder; ///< Of every town that is founded in this window.
    std::unique_ptr<WindowParts> m_parts;
    std::unique_ptr<Interface> m_interface;
    bool m_mayClose = false;
    bool m_cannotDraw = false;
};

} // namespace steading::desktop
