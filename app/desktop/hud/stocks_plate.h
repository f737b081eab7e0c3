// The figures along the top of the view: the people, the idle and the stocks.
#pragma once

#include "game/protocol/hud_report.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <deque>

class QHBoxLayout;

namespace steading::desktop {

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

} // namespace steading::desktop
