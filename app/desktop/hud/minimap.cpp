#include "app/desktop/hud/minimap.h"

#include "app/desktop/view/game_view.h"
#include "game/scene/models/model_library.h"
#include "game/scene/viewer/map_colours.h"

#include <QMouseEvent>

#include <algorithm>

namespace steading::desktop {
namespace {

constexpr int side = 164;
constexpr int rim = 6;
constexpr int chunksAtATime = 64;

} // namespace

Minimap::Minimap(PanelContext& context, GameView& view) : Plate(context), m_view(view)
{
    setAccessibleName(tr("Map of the valley"));
    setFixedSize(side, side);
    setCursor(Qt::PointingHandCursor);
    setInterval(std::chrono::seconds(1));
    connect(&view, &GameView::cameraMoved, this, qOverload<>(&QWidget::update));
}

QRectF Minimap::mapRect() const
{
    return QRectF(rect()).adjusted(rim, rim, -rim, -rim);
}

void Minimap::present(const protocol::Frame& frame)
{
    const scene::Scene& scene = *frame.scene;
    int chunksLeft = chunksAtATime;
    if (m_cells.width() != scene.mapSide) {
        m_cells = QImage(scene.mapSide, scene.mapSide, QImage::Format_RGB32);
        m_painted.assign(scene.chunks->size(), {});
        chunksLeft = static_cast<int>(m_painted.size());
    }
    bool changed = false;
    for (std::size_t i = 0; i < m_painted.size(); ++i) {
        const scene::Chunk& chunk = (*scene.chunks)[i];
        const bool same = chunk.shape == m_painted[i].shape && chunk.paint == m_painted[i].paint &&
                          chunk.scenery == m_painted[i].scenery;
        if (same || !m_cells.rect().contains(chunk.origin.x, chunk.origin.y)) {
            continue;
        }
        if (chunksLeft-- == 0) {
            refresh();
            break;
        }
        paintChunk(scene, chunk);
        m_painted[i] = chunk;
        changed = true;
    }
    if (changed) {
        const QSize pixels = (mapRect().size() * devicePixelRatioF()).toSize();
        m_scaled = QPixmap::fromImage(m_cells.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        update();
    }
}

void Minimap::paintChunk(const scene::Scene& scene, const scene::Chunk& chunk)
{
    const scene::Image land = scene::landOnMap(chunk);
    QPainter painter(&m_cells);
    painter.drawImage(
        chunk.origin.x, chunk.origin.y,
        QImage(reinterpret_cast<const uchar*>(land.pixels.data()), land.width, land.height, QImage::Format_RGBA8888));
    const QColor forest(scene::forestOnMap.red, scene::forestOnMap.green, scene::forestOnMap.blue);
    painter.setOpacity(0.45);
    for (const scene::Instance& instance : chunk.scenery->instances) {
        if ((*scene.models)[instance.model].foliage) {
            painter.fillRect(static_cast<int>(instance.position.x), static_cast<int>(instance.position.z), 1, 1,
                             forest);
        }
    }
    painter.setOpacity(1);
    for (const scene::Plot& plot : chunk.scenery->plots) {
        if (plot.owner.kind == EntityKind::Building) {
            painter.fillRect(plot.area.min.x, plot.area.min.y, plot.area.width(), plot.area.height(),
                             theme::colour(theme::Role::Accent));
        }
    }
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
    const double scale = mapRect().width() / m_cells.width();
    painter.setPen(QPen(theme::colour(theme::Role::Text), 1.2));
    painter.setBrush(theme::colour(theme::Role::Text, 28));
    painter.drawPolygon(QTransform(scale, 0, 0, scale, rim, rim).map(seenCells()));
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF cell = (event->position() - mapRect().topLeft()) * m_cells.width() / mapRect().width();
    m_view.lookAt(cell.x(), cell.y());
}

} // namespace steading::desktop
