#include "app/desktop/screens/map_preview.h"

#include "game/base/caught.h"
#include "game/play/map_sketch.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"
#include "panels/words/valley_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <algorithm>

namespace steading::desktop {
namespace {

using play::Cover;
using play::MapSketch;
using theme::Role;

constexpr int mapSide = 300;

glm::vec3 colourOfSpot(play::Spot spot)
{
    const float height = static_cast<float>(spot.height) / heightPerCell;
    const auto towards = [](glm::vec3 from, glm::vec3 to, float share) {
        return glm::mix(from, to, std::clamp(share, 0.0F, 1.0F));
    };
    const glm::vec3 meadow = towards({138, 158, 90}, {164, 158, 110}, height / 24);
    const glm::vec3 grass = towards(meadow, {64, 96, 58}, static_cast<float>(spot.woodland) / 125);
    switch (spot.cover) {
    case Cover::Water:
        return towards({112, 158, 170}, {58, 104, 134}, static_cast<float>(spot.depth) / heightPerCell);
    case Cover::Waterfall:
        return {236, 244, 246};
    case Cover::Sand:
        return {190, 178, 132};
    case Cover::Rock:
        return towards({140, 134, 124}, {236, 238, 240}, (height - 24) / 10);
    case Cover::Tree:
        return towards(grass, {40, 70, 48}, 0.6F);
    case Cover::Stone:
        return {186, 184, 178};
    case Cover::Iron:
        return {150, 88, 62};
    case Cover::Road:
        return {184, 156, 108};
    case Cover::Building:
        return {222, 164, 84};
    case Cover::Grass:
        break;
    }
    return grass;
}

QImage pictureOf(const MapSketch& sketch)
{
    const Grid<play::Spot>& spots = sketch.spots;
    QImage picture(spots.width, spots.height, QImage::Format_RGB32);
    for (const Cell cell : spots.area()) {
        // Lit from the top left, as maps are.
        const Cell behind = Cell::at(std::max(cell.x - 1, 0), std::max(cell.y - 1, 0));
        const float rise = static_cast<float>(spots[cell].height - spots[behind].height) / heightPerCell;
        const float light = spots[cell].cover == Cover::Water ? 1 : 1 + std::clamp(rise * 0.4F, -0.4F, 0.3F);
        const glm::ivec3 bytes(glm::min(colourOfSpot(spots[cell]) * light, 255.0F));
        picture.setPixel(cell.x, cell.y, qRgb(bytes.r, bytes.g, bytes.b));
    }
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = 4.0 * spots.width / mapSide;
    painter.setPen(QPen(theme::colour(Role::Backdrop), radius / 3));
    for (const protocol::MineralRow& mineral : sketch.valley.minerals) {
        painter.setBrush(QColor(mineral.colour));
        for (const Cell lode : mineral.lodes) {
            painter.drawEllipse(QPointF(lode.x, lode.y), radius, radius);
        }
    }
    painter.end();
    return picture;
}

} // namespace

MapPreview::MapPreview() : m_caption(makeLabel({}, Role::Muted))
{
    setAccessibleName(tr("Map of the valley"));
    setFixedWidth(mapSide);
    m_caption->setObjectName(QStringLiteral("caption"));
    m_caption->setWordWrap(true);
    m_caption->setAlignment(Qt::AlignTop);
    m_caption->setMinimumHeight(7 * fontMetrics().lineSpacing());
    QVBoxLayout* column = makeColumn(this);
    column->addSpacing(mapSide + 8);
    column->addWidget(m_caption, 1);

    constexpr std::chrono::milliseconds betweenKeys(120);
    m_typing.setSingleShot(true);
    m_typing.setInterval(betweenKeys);
    m_typing.callOnTimeout(this, &MapPreview::begin);
}

void MapPreview::preview(const protocol::StartOptions& options)
{
    m_options = options;
    ++m_serial;
    m_settled = false;
    m_run.cancel();
    m_typing.start();
    update();
    emit possible(true);
}

void MapPreview::begin()
{
    m_run.start([this, options = m_options, serial = m_serial](const std::stop_token& stop) {
        auto sketch = std::make_shared<const Result<MapSketch>>(caught([&] { return play::sketchMap(options, stop); }));
        QMetaObject::invokeMethod(
            this,
            [this, serial, sketch, map = *sketch ? pictureOf(**sketch) : QImage()] {
                if (serial == m_serial) {
                    present(*sketch, map);
                }
            },
            Qt::QueuedConnection);
    });
}

void MapPreview::present(const Result<MapSketch>& sketch, const QImage& map)
{
    m_settled = true;
    m_map = map;
    setTone(*m_caption, sketch ? Role::Muted : Role::Bad);
    if (sketch) {
        m_centre = QPointF(sketch->centre.x, sketch->centre.y) / map.width();
        const QStringList lines{
            tr("%n people, with %1 food and %2 firewood.", nullptr, sketch->people)
                .arg(countText(sketch->food), countText(sketch->fuel)),
            tr("Summers reach %1 °C, and winters %2 °C.").arg(countText(sketch->summer), countText(sketch->winter)),
            tr("The land is %n cells across.", nullptr, map.width())};
        m_caption->setText((lines + valleyInBrief(sketch->valley)).join(u'\n'));
    } else {
        m_caption->setText(messageText(sketch.error()));
    }
    update();
    emit possible(static_cast<bool>(sketch));
}

QRect MapPreview::mapRect() const
{
    return {0, 0, width(), width()};
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    const QRect area = mapRect();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(area, 7, 7);
    painter.setClipPath(frame);
    painter.fillRect(area, theme::colour(Role::Backdrop));
    if (!m_map.isNull()) {
        const QSize pixels = area.size() * devicePixelRatioF();
        painter.drawImage(area, m_map.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        for (const auto& [role, thickness] : {std::pair(Role::Backdrop, 4), std::pair(Role::Text, 2)}) {
            painter.setPen(QPen(theme::colour(role), thickness));
            painter.drawEllipse(m_centre * area.width(), 8, 8);
        }
    }
    if (!m_settled) {
        painter.fillRect(area, theme::colour(Role::Backdrop, 150));
        painter.setPen(theme::colour(Role::Text));
        painter.drawText(area, Qt::AlignCenter, tr("Surveying…"));
    }
}

} // namespace steading::desktop
