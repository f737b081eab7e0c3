// The plates that begin the top row of the view: the date and weather, and the speed.
#pragma once

#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <array>

class QAction;
class QLabel;
class QMenu;
class QToolButton;

namespace steading::desktop {

class KeyBindings;

inline constexpr int topRowHeight = 46;

/// What the keys 1 to 5 choose.
inline constexpr std::array<std::int32_t, 5> speeds{1, 2, 5, 10, protocol::unlimitedSpeed};

class DatePlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(DatePlate)

public:
    DatePlate(PanelContext& context, QMenu& menu);

private:
    void present(const protocol::Frame& frame) override;
    void paintEvent(QPaintEvent* event) override;

    QLabel* m_name;
    QLabel* m_date;
    QLabel* m_weather;
    QLabel* m_temperature;
    std::string_view m_weatherIcon;
    int m_week = -1;
};

class SpeedPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(SpeedPlate)

public:
    SpeedPlate(PanelContext& context, const KeyBindings& keys, QAction& pause);

private:
    void present(const protocol::Frame& frame) override;

    const KeyBindings& m_keys;
    QToolButton* m_pause;
    std::array<QToolButton*, speeds.size()> m_speeds{};
};

} // namespace steading::desktop
