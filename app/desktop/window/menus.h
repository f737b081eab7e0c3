// Every command of the window, with its key. The same menus hang from the menu bar and from the HUD's menu button, and
// their keys work whichever is showing.
#pragma once

#include "game/protocol/frame.h"
#include "panels/dock/pending_request.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QObject>

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

class QAction;
class QMenu;

namespace steading {
class PanelContext;
}

namespace steading::desktop {

class GameView;
class Layouts;
class AutoPause;
class MainWindow;
class OlderFiles;
class Saving;
class Speakers;
class Tools;
struct WindowParts;

class Menus : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    Menus(MainWindow& window, WindowParts& parts, Layouts& layouts);
    ~Menus() override;

    [[nodiscard]] QMenu& all() const { return *m_all; }
    [[nodiscard]] QMenu& overlays() const { return *m_overlays; }
    [[nodiscard]] QMenu& help() const { return *m_help; }
    [[nodiscard]] QAction& pause() const { return *m_pause; }
    /// While no game is being played, only what needs none can be chosen. Nothing goes back in one with no rewind.
    void setPlaying(bool playing);

private:
    enum class Needs : std::uint8_t { AGame, ThePast, Nothing };
    struct Option {
        QString name;
        int value = 0;
    };

    void addGameMenu(Saving& saving, OlderFiles& olderFiles, Layouts& layouts);
    void addOrdersMenu(Tools& tools);
    void addTimeMenu(AutoPause& autoPause);
    void addViewMenu(Speakers& speakers);
    void addPlaces(QMenu& menu);
    void addPictureOptions(QMenu& menu);
    void addWindowMenu(Layouts& layouts);

    QMenu& addMenu(const QString& name);
    QAction* add(QMenu& menu, std::string_view icon, const QString& name, const QKeySequence& key,
                 const std::function<void()>& act, Needs needs = Needs::AGame);
    /// A submenu of which one entry is chosen. `current` is asked whenever it opens.
    static QMenu* addOptions(QMenu& menu, const QString& name, const std::vector<Option>& options,
                             const std::function<int()>& current, const std::function<void(int)>& choose);
    [[nodiscard]] protocol::PlayReport play() const;
    void saveScreenshot();

    MainWindow& m_window;
    PanelContext& m_context;
    GameView& m_view;
    QMenu* m_all;
    QMenu* m_overlays = nullptr;
    QMenu* m_help = nullptr;
    QAction* m_pause = nullptr;
    PendingRequest m_revision;
    std::vector<std::pair<QAction*, Needs>> m_needy;
};

} // namespace steading::desktop
