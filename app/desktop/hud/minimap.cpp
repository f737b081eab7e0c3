#include "app/desktop/hud/minimap.h"

#include "app/desktop/view/game_view.h"
#include "game/scene/models/model_library.h"

#include <QMouseEvent>
#include <glm/common.hpp>

#include <algorithm>

namespace steading::desktop {
namespace {

constexpr int side = 164;
constexpr int rim = 6;
constexpr int chunksAtATime = 64;

constexpr glm::vec3 grass{122, 143, 82};
constexpr glm::vec3 forest{58, 88, 56};
constexpr glm::vec3 rock{146, 140, 128};
constexpr glm::vec3 shallows{112, 158, 170};
constexpr glm::vec3 deeps{58, 104, 134};
constexpr glm::vec3 dirt{176, 146, 98};
constexpr glm::vec3 soil{122, 92, 58};

QColor toQColor(glm::vec3 colour)
{
    const glm::ivec3 bytes(glm::clamp(colour, 0.0F, 255.0F));
    return {bytes.r, bytes.g, bytes.b};
}

glm::vec3 landColour(const scene::GroundVertex& ground, const scene::PaintSample& paint)
{
    const auto share = [](std::uint8_t amount) { return static_cast<float>(amount) / 255; };
    if (ground.height < scene::waterLevel) {
        return glm::mix(shallows, deeps, std::min(1.0F, scene::waterLevel - ground.height));
    }
    glm::vec3 colour = glm::mix(grass, forest, share(ground.forest) * 0.7F);
    colour = glm::mix(colour, rock, share(ground.rock));
    colour = glm::mix(colour, soil, share(paint.soil));
    colour = glm::mix(colour, dirt, share(std::max(paint.dirt, paint.paving)));
    // Lit from the top left, as maps are.
    return colour * (1 - static_cast<float>(ground.normal[0] + ground.normal[1]) / 300);
}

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
    int allowance = chunksAtATime;
    if (m_cells.width() != scene.mapSide) {
        m_cells = QImage(scene.mapSide, scene.mapSide, QImage::Format_RGB32);
        m_painted.assign(scene.chunks->size(), {});
        allowance = static_cast<int>(m_painted.size());
    }
    bool changed = false;
    for (std::size_t i = 0; i < m_painted.size(); ++i) {
        const scene::Chunk& chunk = (*scene.chunks)[i];
        const bool same = chunk.shape == m_painted[i].shape && chunk.paint == m_painted[i].paint &&
                          chunk.scenery == m_painted[i].scenery;
        if (same || !m_cells.rect().contains(chunk.origin.x, chunk.origin.y)) {
            continue;
        }
        if (allowance-- == 0) {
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
    constexpr int samples = scene::GroundPaint::samplesPerCell;
    for (const Cell cell : Area{{}, Cell::at(scene::chunkSide - 1, scene::chunkSide - 1)}) {
        const glm::vec3 colour =
            landColour(chunk.shape->at(cell.x, cell.y), chunk.paint->at(cell.x * samples + 1, cell.y * samples + 1));
        m_cells.setPixel(chunk.origin.x + cell.x, chunk.origin.y + cell.y, toQColor(colour).rgb());
    }
    QPainter painter(&m_cells);
    painter.setOpacity(0.45);
    for (const scene::Instance& instance : chunk.scenery->instances) {
        if ((*scene.models)[instance.model].foliage) {
            painter.fillRect(static_cast<int>(instance.position.x), static_cast<int>(instance.position.z), 1, 1,
                             toQColor(forest));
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
