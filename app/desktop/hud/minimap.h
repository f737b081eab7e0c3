// The whole valley from above, with what the camera sees outlined. A click goes there. It is painted from the scene, a
// chunk at a time and only where that has changed.
#pragma once

#include "game/scene/scene.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>
#include <QImage>

#include <vector>

namespace steading::desktop {

class GameView;

class Minimap : public Plate {
    Q_DECLARE_TR_FUNCTIONS(Minimap)

public:
    Minimap(PanelContext& context, GameView& view);

private:
    void present(const protocol::Frame& frame) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

    void paintChunk(const scene::Scene& scene, const scene::Chunk& chunk);
    [[nodiscard]] QRectF mapRect() const;
    [[nodiscard]] QPolygonF seenCells() const;

    GameView& m_view;
    QImage m_cells; // A pixel for each.
    QPixmap m_scaled;
    std::vector<scene::Chunk> m_painted;
};

} // namespace steading::desktop
