// The strokes that the region's map is drawn with. They know nothing of the game.
#pragma once

#include "panels/theme/theme.h"

#include <QPainterPath>

#include <cstdint>
#include <functional>

class QPainter;

namespace steading::ink {

/// A line that winds from one point to another, always in the same way for the same `seed`.
[[nodiscard]] QPainterPath meander(QPointF from, QPointF to, double bend, std::uint64_t seed);

/// The sheet, with hills and woods wherever `isClear`, a frame and a compass.
void drawCountry(QPainter& painter, const QRectF& sheet, const std::function<bool(QPointF)>& isClear);
void drawRiver(QPainter& painter, const QPainterPath& course, double width);
void drawRoad(QPainter& painter, const QPainterPath& course);
/// A disc with a picture in it.
void drawSeal(QPainter& painter, QPointF centre, double radius, const QIcon& icon, const QColor& rim);
/// Centred under a point, and kept on the sheet.
void drawName(QPainter& painter, const QRectF& sheet, QPointF top, const QString& name, theme::Role role);

} // namespace steading::ink
