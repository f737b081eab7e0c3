#include "panels/town/chains/chain_painting.h"

#include "panels/theme/icons.h"
#include "panels/town/chains/bottleneck_words.h"
#include "panels/words/text.h"

#include <QPainter>

#include <algorithm>

namespace steading {
namespace {

using theme::Role;

/// Text that is any smaller cannot be read.
constexpr double leastZoomForText = 0.6;

bool meets(const ArrowPicture& arrow, const NodePicture* node)
{
    if (node == nullptr) {
        return false;
    }
    const QRectF rim = node->box.adjusted(-1, -1, 1, 1);
    return rim.contains(arrow.path.elementAt(0)) || rim.contains(arrow.path.currentPosition());
}

Role roleOfArrow(const ArrowPicture& arrow, const NodePicture* pointedAt)
{
    if (meets(arrow, pointedAt)) {
        return Role::Accent;
    }
    if (arrow.heldBack) {
        return Role::Warning;
    }
    return arrow.amount > 0 ? Role::Muted : Role::Faint;
}

void paintArrow(QPainter& painter, const ArrowPicture& arrow, const QColor& colour)
{
    const QPointF tip = arrow.path.currentPosition();
    const double length = (tip.y() > arrow.path.elementAt(0).y ? 1 : -1) * (5 + arrow.width / 2);
    const double half = 3 + arrow.width / 2;
    QPainterPath shaft = arrow.path;
    shaft.setElementPositionAt(shaft.elementCount() - 1, tip.x(), tip.y() - length + 1);
    painter.strokePath(shaft, QPen(colour, arrow.width, arrow.amount > 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{{tip, tip + QPointF(-half, -length), tip + QPointF(half, -length)}});
}

void paintFigure(QPainter& painter, const ArrowPicture& arrow, Role role)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour(Role::Backdrop, 235));
    painter.drawRoundedRect(arrow.label, 3, 3);
    painter.setFont(chainFigureFont());
    painter.setPen(theme::colour(role == Role::Muted ? Role::Text : role));
    painter.drawText(arrow.label, Qt::AlignCenter | Qt::TextDontClip, countText(arrow.amount));
}

/// A good is rounded, a workplace is square, and an end has no frame.
void paintFrame(QPainter& painter, const NodePicture& node, bool pointedAt)
{
    const bool marked = !node.mark.isEmpty();
    const bool isEnd = node.node.type == ChainNode::Type::End;
    const bool isGood = node.node.type == ChainNode::Type::Good;
    const Role rim = marked ? theme::roleOf(node.markTone) : node.focused ? Role::Accent : Role::Line;
    painter.setPen(
        isEnd ? QPen(Qt::NoPen)
              : QPen(theme::colour(rim), marked || node.focused ? 2 : 1, node.absent ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(theme::colour(pointedAt                        ? Role::Hover
                                   : isEnd || isGood || node.absent ? Role::Surface
                                                                    : Role::Raised));
    const double radius = isGood ? node.box.height() / 2 : 3;
    painter.drawRoundedRect(node.box, radius, radius);
    if (marked) {
        painter.setBrush(theme::colour(rim, 30));
        painter.drawRoundedRect(node.box, radius, radius);
    }
}

void paintIcon(QPainter& painter, const NodePicture& node, QPointF centre, double side)
{
    // A picture of one size serves every zoom.
    constexpr int pixels = 48;
    const QPixmap pixmap = node.icon.pixmap(pixels);
    painter.setOpacity(node.absent ? 0.55 : 1);
    painter.drawPixmap(QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)), pixmap, pixmap.rect());
    painter.setOpacity(1);
}

void paintMarkIcon(QPainter& painter, const NodePicture& node, const QRectF& box, Role role)
{
    const QPixmap pixmap = theme::icon(iconOfBottleneck(node.markTone), role).pixmap(32);
    painter.drawPixmap(box, pixmap, pixmap.rect());
}

void paintEnd(QPainter& painter, const NodePicture& node)
{
    const double side = node.box.height() / 2 - 1;
    paintIcon(painter, node, node.box.center() - QPointF(0, side / 2), side);
    painter.setFont(chainFigureFont());
    painter.setPen(theme::colour(Role::Muted));
    painter.drawText(node.box.adjusted(0, 0, 0, -2), Qt::AlignBottom | Qt::AlignHCenter, node.name);
}

void paintWords(QPainter& painter, const NodePicture& node)
{
    const QRectF beside(node.box.left() + 2, node.box.top() + 2, chainIconRoom - 3, node.box.height() - 4);
    const bool counted = !node.count.isEmpty();
    paintIcon(painter, node, beside.center() - QPointF(0, counted ? beside.height() / 5 : 0), counted ? 17 : 20);
    QRectF text = node.box.adjusted(chainIconRoom, 2, 0, -2);
    painter.setFont(chainNameFont());
    painter.setPen(theme::colour(node.absent ? Role::Muted : Role::Text));
    painter.drawText(text, node.figure.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop, node.name);
    painter.setFont(chainFigureFont());
    painter.setPen(theme::colour(Role::Muted));
    painter.drawText(beside.translated(0, 1), Qt::AlignBottom | Qt::AlignHCenter | Qt::TextDontClip, node.count);
    if (!node.mark.isEmpty()) {
        const double side = QFontMetricsF(painter.font()).height() - 1;
        paintMarkIcon(painter, node, {text.left(), text.bottom() - side - 1, side, side}, theme::roleOf(node.markTone));
        painter.setPen(theme::colour(theme::roleOf(node.markTone)));
        text.setLeft(text.left() + side + 2);
    }
    painter.drawText(text, Qt::AlignBottom, node.mark.isEmpty() ? node.figure : node.mark);
}

/// It keeps its size on the screen, so that a bottleneck can be found from afar.
void paintFarMark(QPainter& painter, const NodePicture& node, double zoom)
{
    const double side = 15 / zoom;
    const QRectF box(node.box.center().x(), node.box.top() - side * 0.8, side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour(theme::roleOf(node.markTone)));
    painter.drawRoundedRect(box, side / 5, side / 5);
    paintMarkIcon(painter, node, box.adjusted(side / 10, side / 10, -side / 10, -side / 10), Role::Backdrop);
}

void paintNode(QPainter& painter, const NodePicture& node, double zoom)
{
    constexpr double iconPixels = 20;
    if (zoom < leastZoomForText) {
        paintIcon(painter, node, node.box.center(), std::min(iconPixels / zoom, node.box.width()));
    } else if (node.node.type == ChainNode::Type::End) {
        paintEnd(painter, node);
    } else {
        paintWords(painter, node);
    }
}

} // namespace

void paintChains(QPainter& painter, const ChainPicture& picture, const QRectF& visible, double zoom,
                 const NodePicture* pointedAt)
{
    const bool withText = zoom >= leastZoomForText;
    for (const ArrowPicture& arrow : picture.arrows) {
        if (arrow.path.controlPointRect().adjusted(-6, 0, 6, 0).intersects(visible)) {
            paintArrow(painter, arrow, theme::colour(roleOfArrow(arrow, pointedAt)));
        }
    }
    for (const NodePicture& node : picture.nodes) {
        if (node.box.intersects(visible)) {
            paintFrame(painter, node, &node == pointedAt);
            paintNode(painter, node, zoom);
        }
    }
    for (const NodePicture& node : picture.nodes) {
        if (!withText && !node.mark.isEmpty()) {
            paintFarMark(painter, node, zoom);
        }
    }
    for (const ArrowPicture& arrow : picture.arrows) {
        if (withText && arrow.label.intersects(visible)) {
            paintFigure(painter, arrow, roleOfArrow(arrow, pointedAt));
        }
    }
}

} // namespace steading
