// The map of the region: the town, its neighbours with their regard, the rivers and roads between, and the convoys.
#pragma once

#include "game/protocol/reports/region.h"

#include <QCoreApplication>
#include <QPainterPath>
#include <QPixmap>
#include <QWidget>

#include <functional>
#include <memory>

namespace steading {

class RegionMap : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RegionMap)

public:
    /// It is called when a neighbour is clicked, or reached with the arrow keys.
    explicit RegionMap(std::function<void(NeighbourKind)> onChoose);

    void present(std::shared_ptr<const protocol::RegionReport> region,
                 std::shared_ptr<const protocol::Catalogue> catalogue, NeighbourKind chosen);

    [[nodiscard]] QPointF placeOf(const protocol::NeighbourRow& neighbour) const;
    [[nodiscard]] QSize sizeHint() const override { return {360, 220}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QPointF middle() const { return QRectF(rect()).center(); }
    [[nodiscard]] const protocol::NeighbourRow* neighbourAt(QPointF point) const;
    /// From the town, by way of any neighbour that lies between.
    [[nodiscard]] QPainterPath wayTo(const protocol::NeighbourRow& neighbour, Passage passage) const;
    [[nodiscard]] QPixmap drawLand() const;
    void drawTown(QPainter& painter) const;
    void drawNeighbour(QPainter& painter, const protocol::NeighbourRow& neighbour) const;
    void drawConvoy(QPainter& painter, const protocol::YardRow& yard) const;

    std::function<void(NeighbourKind)> m_onChoose;
    std::shared_ptr<const protocol::RegionReport> m_region = std::make_shared<const protocol::RegionReport>();
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    NeighbourKind m_chosen;
    QPixmap m_land; ///< All that does not move, drawn again when the size or the neighbours change.
};

} // namespace steading
