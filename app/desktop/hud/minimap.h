// The whole valley from above, with what the camera sees outlined. A click goes there.
#pragma once

#include "game/protocol/reports/minimap.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>
#include <QPixmap>

namespace steading::desktop {

class GameView;

class Minimap : public Plate {
    Q_DECLARE_TR_FUNCTIONS(Minimap)

public:
    Minimap(PanelContext& context, GameView& view);

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::MinimapReport>(); }
    void present(const protocol::Frame& frame) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

    [[nodiscard]] QRectF mapRect() const;
    [[nodiscard]] QPolygonF seenCells() const;

    GameView& m_view;
    std::shared_ptr<const protocol::MinimapReport> m_map;
    QPixmap m_scaled;
};

} // namespace steading::desktop
