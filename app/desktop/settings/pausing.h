// Holds the game still while the player is away from it, as far as the settings ask, and lets it go on when they are
// back. A game that was paused already is left so.
#pragma once

#include "panels/dock/panel.h"

#include <QObject>
#include <QTimer>

#include <optional>

namespace steading::desktop {

class ScreenFlow;

class Pausing : public QObject {
public:
    Pausing(QWidget& window, PanelContext& context, const ScreenFlow& screens);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    [[nodiscard]] bool playerIsAway() const;
    void pauseOrResume();

    QWidget& m_window;
    PanelContext& m_context;
    const ScreenFlow& m_screens;
    QTimer m_settling;
    std::optional<protocol::Direction> m_held; // The way that it was playing.
};

} // namespace steading::desktop
