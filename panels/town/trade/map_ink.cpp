#include "panels/town/trade/map_ink.h"

#include "game/base/random.h"

#include <QIcon>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace steading::ink {
namespace {

using theme::colour;
using theme::Role;

/// From -1 to 1.
double waver(RandomStream& random)
{
    return random.between(-100, 100) / 100.0;
}

void drawHill(QPainter& painter, QPointF foot, double size)
{
    const QPointF peak = foot - QPointF(0, size);
    const QPointF half(size * 1.05, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour(Role::Backdrop, 120));
    painter.drawPolygon(QPolygonF{peak, foot + half, foot + half * 0.15});
    painter.setPen(QPen(colour(Role::Muted, 120), 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{foot - half, peak, foot + half});
}

void drawTree(QPainter& painter, QPointF foot, double size)
{
    painter.setPen(QPen(colour(Role::Good, 70), 1));
    painter.drawLine(foot, foot - QPointF(0, size * 0.4));
    painter.setBrush(colour(Role::Good, 40));
    painter.drawEllipse(foot - QPointF(0, size * 0.85), size * 0.42, size * 0.5);
}

void drawCompass(QPainter& painter, QPointF centre)
{
    constexpr double length = 13;
    constexpr double waist = 2.6;
    painter.save();
    painter.translate(centre);
    painter.setPen(QPen(colour(Role::Accent, 90), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), length * 0.6, length * 0.6);
    painter.setPen(Qt::NoPen);
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (const int side : {-1, 1}) {
            painter.setBrush(colour(Role::Accent, (side < 0 ? 150 : 70) + (quarter == 0 ? 80 : 0)));
            painter.drawPolygon(QPolygonF{QPointF(), QPointF(0, -length), QPointF(side * waist, -waist)});
        }
        painter.rotate(90);
    }
    painter.restore();
}

} // namespace

QPainterPath meander(QPointF from, QPointF to, double bend, std::uint64_t seed)
{
    constexpr int steps = 32;
    RandomStream random = RandomStream::of(seed, 0);
    const double bow = waver(random);
    const double wave = waver(random) > 0 ? 0.6 : -0.6;
    const QPointF along = to - from;
    const QPointF across(-along.y(), along.x());
    QPainterPath path(from);
    for (int step = 1; step <= steps; ++step) {
        const double angle = std::numbers::pi * step / steps;
        const double aside = bow * std::sin(angle) + wave * std::sin(2 * angle) + 0.3 * std::sin(5 * angle);
        path.lineTo(from + along * step / steps + across * aside * bend);
    }
    return path;
}

void drawCountry(QPainter& painter, const QRectF& sheet, const std::function<bool(QPointF)>& isClear)
{
    constexpr int spacing = 15;
    QRadialGradient light(sheet.center(), sheet.width() * 0.62);
    light.setColorAt(0, colour(Role::Hover));
    light.setColorAt(1, colour(Role::Backdrop));
    painter.fillRect(sheet, light);
    const QPointF compass = sheet.bottomLeft() + QPointF(24, -24);
    RandomStream random = RandomStream::of(1, 0);
    for (int y = spacing + 6; y < sheet.height() - 8; y += spacing * 3 / 4) {
        for (int x = spacing; x < sheet.width() - spacing; x += spacing) {
            const double jog = waver(random);
            const QPointF foot(x + 5 * jog, y + 3 * waver(random));
            const double across = foot.x() / sheet.width();
            const double down = foot.y() / sheet.height();
            // The land falls from the north-west, and woods lie in patches below the hills.
            const double height = 1 - across * 0.9 - down * 1.3 + 0.16 * std::sin(across * 17) + 0.1 * jog;
            const double woods = std::sin(across * 11 + 1) * std::sin(down * 8 + across * 3) + 0.35 * jog;
            if (!isClear(foot) || QLineF(foot, compass).length() < 24) {
                continue;
            }
            if (height > 0.22) {
                drawHill(painter, foot, 4 + 7 * height);
            } else if (woods > 0.35) {
                drawTree(painter, foot, 7 + jog);
            }
        }
    }
    drawCompass(painter, compass);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour(Role::Accent, 90), 1));
    painter.drawRect(sheet.adjusted(2.5, 2.5, -2.5, -2.5));
    painter.setPen(QPen(colour(Role::Accent, 35), 1));
    painter.drawRect(sheet.adjusted(5.5, 5.5, -5.5, -5.5));
}

void drawRiver(QPainter& painter, const QPainterPath& course, double width)
{
    painter.strokePath(course, QPen(colour(Role::Link).darker(190), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(course, QPen(colour(Role::Link).darker(135), width / 3, Qt::SolidLine, Qt::RoundCap));
}

void drawRoad(QPainter& painter, const QPainterPath& course)
{
    QPen pen(colour(Role::Accent).darker(150), 1.3, Qt::CustomDashLine, Qt::RoundCap);
    pen.setDashPattern({2.5, 3});
    painter.strokePath(course, pen);
}

void drawSeal(QPainter& painter, QPointF centre, double radius, const QIcon& icon, const QColor& rim)
{
    painter.setPen(QPen(rim, 1.2));
    painter.setBrush(colour(Role::Backdrop));
    painter.drawEllipse(centre, radius, radius);
    const QPointF corner(radius * 0.7, radius * 0.7);
    icon.paint(&painter, QRectF(centre - corner, centre + corner).toRect());
}

void drawName(QPainter& painter, const QRectF& sheet, QPointF top, const QString& name, Role role)
{
    painter.setFont(theme::titleFont(theme::normalText));
    const QFontMetricsF metrics(painter.font());
    const double width = metrics.horizontalAdvance(name) + 8;
    const QRectF label(std::max(std::min(top.x() - width / 2, sheet.right() - width - 4), sheet.left() + 4), top.y(),
                       width, metrics.height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour(Role::Backdrop, 170));
    painter.drawRoundedRect(label, 3, 3);
    painter.setPen(colour(role));
    painter.drawText(label, Qt::AlignCenter, name);
}

} // namespace steading::ink
