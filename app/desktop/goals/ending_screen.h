// What covers the view when a great work is finished, a scenario is decided or the last citizen dies. It follows the
// frames, so a rewind takes it away, and playing up to the end again brings it back.
#pragma once

#include "game/protocol/goals.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <functional>

class QBoxLayout;
class QPushButton;

namespace steading {
class PanelContext;
namespace protocol {
struct Frame;
}
} // namespace steading

namespace steading::desktop {

class EndingScreen : public QWidget {
    Q_OBJECT

public:
    explicit EndingScreen(PanelContext& context);

    /// While the window shows another screen, an ending waits.
    void setAllowed(bool allowed);
    /// Does nothing unless the game has ended.
    void open();
    /// False if it was not open.
    bool dismiss();
    [[nodiscard]] bool celebrating() const;

signals:
    /// It has opened or closed.
    void changed();
    void newTownWanted();
    void titleWanted();
    void startWanted(const steading::protocol::StartOptions& start);

private:
    void follow(const protocol::Frame& frame);
    void addStory(QBoxLayout& column, const protocol::Frame& frame);
    void addFigures(QBoxLayout& column) const;
    void addChoices(QBoxLayout& column, const protocol::Frame& frame);
    QPushButton* makeChoice(const char* id, const QString& name, std::function<void()> act);
    void paintEvent(QPaintEvent* event) override;
    void paintSparks(QPainter& painter) const;

    PanelContext& m_context;
    std::shared_ptr<const protocol::Catalogue> m_game; // Each game has its own.
    std::optional<protocol::Ending> m_known;
    protocol::Ending m_shown;
    bool m_allowed = false;
    bool m_waiting = false;
    bool m_hasAside = false;
    QWidget* m_page = nullptr;
    QElapsedTimer m_sinceOpened;
    QTimer m_sparks;
};

} // namespace steading::desktop
