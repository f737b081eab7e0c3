// The figures along the top of the view: the people, the idle and the stocks. A click on one opens its dock.
#pragma once

#include "app/desktop/hud/wrapping.h"
#include "game/protocol/hud_report.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <deque>

namespace steading::desktop {

class FigureButton;

class StocksPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(StocksPlate)

public:
    explicit StocksPlate(PanelContext& context);

    /// The figures wrap into as many rows as this width needs. None is ever left out.
    void setRoom(int width);
    [[nodiscard]] int rowsIn(int width) const { return wrappedIn(width).rows; }
    [[nodiscard]] QSize sizeHint() const override { return m_size; }

private:
    struct Sample {
        Tick tick;
        std::vector<protocol::StockLevel> stocks;
    };

    void present(const protocol::Frame& frame) override;
    void subscribe(protocol::Subscriptions& reports) const override;
    void presentIdle(const protocol::Frame& frame);
    [[nodiscard]] std::vector<FigureButton*> shownFigures() const;
    [[nodiscard]] Wrapped wrappedIn(int room) const;
    void layOut();
    void makeStockFigures(const protocol::Frame& frame);
    void remember(const protocol::Frame& frame);
    FigureButton* addFigure(const QIcon& icon, const QString& name, const QString& panelId);

    FigureButton* m_people;
    FigureButton* m_labourers;
    FigureButton* m_idle;
    FigureButton* m_homeless;
    std::vector<FigureButton*> m_stocks;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::deque<Sample> m_samples; // The last month as it was seen, for the trends.
    int m_room = 0;
    QSize m_size;
};

} // namespace steading::desktop
