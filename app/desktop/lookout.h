// Watches the game on the player's behalf: hurries through the waiting, pauses for what matters, and passes on what the
// forecast foresees.
#pragma once

#include "panels/models/panel.h"

#include <QCoreApplication>

#include <optional>

namespace steading::desktop {

/// Whether the player wants to be told of it. Everything is in the event log regardless.
[[nodiscard]] bool worthANotice(const Event& event);

class Lookout : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Lookout)

public:
    explicit Lookout(PanelContext& context);

    /// Each plays as fast as it can until then, and on at the speed that it had.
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
    void see(const protocol::Frame& frame);
    void hear(const protocol::Message& message);
    void warn(const protocol::ForecastAnswer& forecast);

    PanelContext& m_context;
    std::optional<Skip> m_skip;
    bool m_forecasting = false;
    std::optional<Ticks> m_monthForecast;
};

} // namespace steading::desktop
