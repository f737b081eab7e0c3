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
}

void paintNode(QPainter& painter, const NodePicture& node, bool withText)
{
    const double side = withText ? 20 : node.box.height() - 2;
    QRectF icon(0, 0, side, side);
    icon.moveCenter(withText ? QPointF(node.box.left() + chainIconRoom / 2 + 1, node.box.center().y())
                             : node.box.center());
    // A picture of one size serves every zoom.
    constexpr int pixels = 48;
    const QPixmap pixmap = node.icon.pixmap(pixels);
    painter.setOpacity(node.absent ? 0.55 : 1);
    painter.drawPixmap(icon, pixmap, pixmap.rect());
    painter.setOpacity(1);
    if (!withText) {
        return;
    }
    const QRectF text = node.box.adjusted(chainIconRoom, 1, 0, -1);
    painter.setFont(chainNameFont());
    painter.setPen(theme::colour(node.absent || node.node.type == ChainNode::Type::End ? Role::Muted : Role::Text));
    painter.drawText(text, node.figure.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop, node.name);
    painter.setFont(chainFigureFont());
    painter.setPen(theme::colour(Role::Muted));
    painter.drawText(text, Qt::AlignBottom, node.figure);
}

/// A tag on the node's shoulder. It keeps its size on the screen, so that it can be found from afar.
void paintMark(QPainter& painter, const NodePicture& node, double zoom, const QRectF& visible)
{
    const double scale = std::max(1 / zoom, 1.0);
    const QFont font = theme::font(theme::smallText, QFont::DemiBold);
    const QFontMetricsF metrics(font);
    const double height = metrics.height();
    const QString words = zoom >= leastZoomForText ? node.mark : QString();
    const double width = height + (words.isEmpty() ? 0 : metrics.horizontalAdvance(words) + 6);
    const double left =
        std::min(node.box.center().x() + 14, std::max(visible.right() - (width + 2) * scale, node.box.left()));
    painter.save();
    painter.translate(left, node.box.top() + 3);
    painter.scale(scale, scale);
    const QRectF tag(0, -height, width, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour(theme::roleOf(node.markTone)));
    painter.drawRoundedRect(tag, 3, 3);
    theme::icon(iconOfBottleneck(node.markTone), Role::Backdrop)
        .paint(&painter, QRectF(tag.topLeft(), QSizeF(height, height)).adjusted(2, 2, -1, -1).toRect());
    painter.setFont(font);
    painter.setPen(theme::colour(Role::Backdrop));
    painter.drawText(tag.adjusted(height + 2, 0, 0, 0), Qt::AlignVCenter, words);
    painter.restore();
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
            paintNode(painter, node, withText);
        }
    }
    for (const NodePicture& node : picture.nodes) {
        if (!node.mark.isEmpty()) {
            paintMark(painter, node, zoom, visible);
        }
    }
    for (const ArrowPicture& arrow : picture.arrows) {
        if (withText && arrow.label.intersects(visible)) {
            paintFigure(painter, arrow, roleOfArrow(arrow, pointedAt));
        }
    }
}

} // namespace steading
