// The plates along the top of the view: the date and weather, the people and stocks, and the speed.
#pragma once

#include "game/protocol/hud_report.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <array>
#include <deque>

class QHBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace steading::desktop {

class KeyBindings;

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

class StocksPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(StocksPlate)

public:
    explicit StocksPlate(PanelContext& context);

    /// Leaves out the last stocks, as far as it must.
    void setMostWidth(int width);

private:
    class Figure;
    struct Sample {
        Tick tick;
        std::vector<protocol::StockLevel> stocks;
    };

    void present(const protocol::Frame& frame) override;
    void subscribe(protocol::Subscriptions& reports) const override;
    void presentIdle(const protocol::Frame& frame);
    /// With every figure.
    [[nodiscard]] int fullWidth() const;
    void makeStockFigures(const protocol::Frame& frame);
    void remember(const protocol::Frame& frame);
    Figure* addFigure(const QIcon& icon, const QString& name, const QString& panelId);

    QHBoxLayout* m_row;
    Figure* m_people;
    Figure* m_labourers;
    Figure* m_idle;
    Figure* m_homeless;
    std::vector<Figure*> m_stocks;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::deque<Sample> m_samples; // The last month as it was seen, for the trends.
};

class SpeedPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(SpeedPlate)

public:
    SpeedPlate(PanelContext& context, const KeyBindings& keys);

private:
    void present(const protocol::Frame& frame) override;

    const KeyBindings& m_keys;
    QToolButton* m_pause;
    std::array<QToolButton*, speeds.size()> m_speeds{};
};

} // namespace steading::desktop
