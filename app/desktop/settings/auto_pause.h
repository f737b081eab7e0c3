// Watches the game on the player's behalf: hurries through the waiting, pauses for what matters, and asks for the
// forecast.
#pragma once

#include "panels/dock/panel.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <optional>

namespace steading::desktop {

class AutoPause : public QObject {
public:
    explicit AutoPause(PanelContext& context);

    /// The first press just after the game has paused itself was meant to pause it, and does not set it going.
    void pauseOrPlay();
    /// Each hurries until then, and on at the speed that it had.
    void skipToNextSeason();
    void skipToNextNotice();

    /// A forecast keeps a core busy for a while, which would spoil a profile.
    void setForecasting(bool on) { m_forecasting = on; }

private:
    struct Skip {
        std::int32_t speedBefore = 1;
        std::optional<Tick> until; ///< Or else the next notice.
        bool begun = false;
    };

    void skip(std::optional<Tick> until);
    void endSkip();
    void follow(const protocol::Frame& frame);
    void receive(const protocol::Notification& message);

    PanelContext& m_context;
    std::optional<Skip> m_skip;
    bool m_forecasting = false;
    std::optional<Ticks> m_monthForecast;
    bool m_warned = false;
    QDeadlineTimer m_timeToReact; ///< To a pause that the player did not ask for.
    QTimer m_afterOrders;         // A player who answers a warning soon hears whether that was enough.
};

} // namespace steading::desktop
