#include "app/desktop/hud/minimap.h"

#include "app/desktop/view/game_view.h"

#include <QMouseEvent>

#include <algorithm>

namespace steading::desktop {
namespace {

constexpr int side = 164;
constexpr int rim = 6;

} // namespace

Minimap::Minimap(PanelContext& context, GameView& view) : Plate(context), m_view(view)
{
    setAccessibleName(tr("Map of the valley"));
    setFixedSize(side, side);
    setCursor(Qt::PointingHandCursor);
    connect(&view, &GameView::cameraMoved, this, qOverload<>(&QWidget::update));
}

QRectF Minimap::mapRect() const
{
    return QRectF(rect()).adjusted(rim, rim, -rim, -rim);
}

void Minimap::present(const protocol::Frame& frame)
{
    const auto map = frame.reports.find<protocol::MinimapReport>();
    if (!map || std::exchange(m_map, map) == map) {
        return;
    }
    const QImage picture(reinterpret_cast<const uchar*>(map->picture.pixels.data()), map->picture.width,
                         map->picture.height, QImage::Format_RGBX8888);
    const QSize pixels = (mapRect().size() * devicePixelRatioF()).toSize();
    m_scaled = QPixmap::fromImage(picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    update();
}

QPolygonF Minimap::seenCells() const
{
    const scene::Viewpoint viewpoint = m_view.viewpoint();
    const float farthest = 3 * m_view.pose().distance();
    QPolygonF corners;
    for (const glm::vec2 place : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)}) {
        const scene::Ray ray = viewpoint.rayThrough(place);
        const float distance = ray.direction.y < 0 ? (viewpoint.target.y - ray.origin.y) / ray.direction.y : farthest;
        const glm::vec3 point = ray.at(std::min(distance, farthest));
        corners << QPointF(point.x, point.z);
    }
    return corners;
}

void Minimap::paintEvent(QPaintEvent* event)
{
    Plate::paintEvent(event);
    if (m_scaled.isNull()) {
        return;
    }
    QPainter painter(this);
    painter.drawPixmap(mapRect(), m_scaled, m_scaled.rect());
    painter.setClipRect(mapRect());
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = mapRect().width() / m_map->mapSide;
    const QPolygonF seen = QTransform(scale, 0, 0, scale, rim, rim).map(seenCells());
    // Over a great city the outline is a few pixels across, and is lost without a dark edge.
    painter.setPen(QPen(theme::colour(theme::Role::Backdrop, 170), 3.2));
    painter.drawPolygon(seen);
    painter.setPen(QPen(theme::colour(theme::Role::Text), 1.2));
    painter.setBrush(theme::colour(theme::Role::Text, 28));
    painter.drawPolygon(seen);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_map) {
        return;
    }
    const QPointF cell = (event->position() - mapRect().topLeft()) * m_map->mapSide / mapRect().width();
    m_view.lookAt(cell.x(), cell.y());
}

} // namespace steading::desktop
