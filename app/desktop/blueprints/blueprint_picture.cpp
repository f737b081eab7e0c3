#include "app/desktop/blueprints/blueprint_picture.h"

#include "panels/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace steading::desktop {
namespace {

QPointF inCells(Point point)
{
    return QPointF(point.x, point.y) / Point::perCell;
}

QPainterPath wallsOf(const protocol::Blueprint& blueprint)
{
    QPainterPath walls;
    for (const protocol::Blueprint::Building& building : blueprint.buildings) {
        const QPointF middle = inCells(building.middle);
        const QRectF outline(-building.size.x / 2.0, -building.size.y / 2.0, building.size.x, building.size.y);
        walls.addPolygon(QTransform::fromTranslate(middle.x(), middle.y()).rotate(building.angle.degrees).map(outline));
    }
    return walls;
}

QPainterPath roadsOf(const protocol::Blueprint& blueprint)
{
    QPainterPath roads;
    for (const protocol::Blueprint::Road& road : blueprint.roads) {
        roads.moveTo(inCells(road.from));
        roads.quadTo(2 * inCells(road.through) - (inCells(road.from) + inCells(road.to)) / 2, inCells(road.to));
    }
    return roads;
}

} // namespace

QPixmap pictureOf(const protocol::Blueprint& blueprint, int side)
{
    const QPainterPath walls = wallsOf(blueprint);
    const QPainterPath roads = roadsOf(blueprint);
    const QRectF all = (walls.boundingRect() | roads.boundingRect()).adjusted(-1, -1, 1, 1);
    const double scale = side / std::max(all.width(), all.height());

    QPixmap picture(side, side);
    picture.fill(theme::colour(theme::Role::Backdrop));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(scale, scale);
    painter.translate(-all.center());
    painter.strokePath(roads, QPen(theme::colour(theme::Role::Muted), 1, Qt::SolidLine, Qt::RoundCap));
    painter.setPen(QPen(theme::colour(theme::Role::Backdrop), 0.3));
    painter.setBrush(theme::colour(theme::Role::Accent));
    painter.drawPath(walls);
    return picture;
}

} // namespace steading::desktop
