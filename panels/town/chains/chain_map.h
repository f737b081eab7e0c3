// The map of chains: a picture that the wheel zooms, a drag or the arrow keys move, and a click leads on from.
#pragma once

#include "panels/town/chains/chain_picture.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>
#include <memory>
#include <optional>

namespace steading {

class ChainMap : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChainMap)

public:
    explicit ChainMap(std::function<void(const ChainNode&)> onClick);

    /// Another good, or other ways, are brought into view afresh.
    void present(std::shared_ptr<const protocol::ChainsReport> report,
                 std::shared_ptr<const protocol::Catalogue> catalogue, GoodKind focus, Ways ways);

    [[nodiscard]] const ChainPicture& picture() const { return m_picture; }
    /// Where a box of the picture lies in the widget.
    [[nodiscard]] QRectF onScreen(const QRectF& box) const { return view().mapRect(box); }

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

    [[nodiscard]] QTransform view() const;
    [[nodiscard]] double zoomThatFits() const;
    [[nodiscard]] const NodePicture* nodeAt(QPointF position) const;
    void pointAt(const NodePicture* node);
    void layOut();
    /// As much as can be read, with the bottleneck or else the chosen good in sight.
    void frameLegibly();
    /// The user's own moves, which last until another chain is chosen.
    void zoomBy(double factor, QPointF about);
    void moveBy(QPointF pixels);
    void keepInSight();

    std::function<void(const ChainNode&)> m_onClick;
    std::shared_ptr<const protocol::ChainsReport> m_report;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    GoodKind m_focus;
    Ways m_ways = Ways::InUse;
    ChainPicture m_picture;
    QPointF m_centre; ///< In the picture.
    double m_zoom = 1;
    bool m_moved = false;
    std::optional<ChainNode> m_pointedAt;
    std::optional<QPointF> m_grip; ///< Where the pointer last was, while the button is down.
    bool m_dragging = false;
};

} // namespace steading
