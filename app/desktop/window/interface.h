// Everything in the window that holds translated text: docks, menus, keys, the HUD and the title screen. It keeps
// nothing of the game's, so it can be thrown away and made again while the game runs.
#pragma once

#include "app/desktop/hud/hud.h"
#include "app/desktop/screens/screen_flow.h"
#include "app/desktop/settings/key_bindings.h"
#include "app/desktop/window/layouts.h"
#include "app/desktop/window/menus.h"

#include <QObject>

#include <optional>

namespace steading::desktop {

class MainWindow;
class TitleScreen;
struct WindowParts;

class Interface : public QObject {
public:
    /// A game opens in `layout`, or else in the last one used.
    Interface(MainWindow& window, WindowParts& parts, std::optional<Layout> layout);
    ~Interface() override;

    [[nodiscard]] Layouts& layouts() { return m_layouts; }
    [[nodiscard]] KeyBindings& keys() { return *m_keys; }
    /// On the title screen or as a notice, whichever is showing.
    void say(const QString& text);
    void openNextGameIn(std::optional<Layout> layout) { m_nextLayout = layout; }
    /// For the title screen's Continue.
    void lookForLastPlayed();

private:
    void addDocks();
    void connectTitle();
    void addKeys();
    void show(Screen screen);

    MainWindow& m_window;
    WindowParts& m_parts;
    std::optional<Layout> m_nextLayout;
    Layouts m_layouts;
    std::optional<Menus> m_menus;
    std::optional<KeyBindings> m_keys;
    std::optional<Hud> m_hud;
    TitleScreen* m_title = nullptr;
};

} // namespace steading::desktop
