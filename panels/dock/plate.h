// A panel that floats over the game view as part of the HUD: a dark, rounded plate that keeps its clicks to itself.
#pragma once

#include "panels/dock/panel.h"

#include <QPainter>

namespace steading {

class Plate : public Panel {
public:
    explicit Plate(PanelContext& context) : Panel(context, "hud")
    {
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
    }

    static void paintPlate(QWidget& widget, const QColor& edge = theme::colour(theme::Role::Accent, 56))
    {
        constexpr double radius = 9;
        QLinearGradient fill(0, 0, 0, widget.height());
        fill.setColorAt(0, theme::colour(theme::Role::Raised, 240));
        fill.setColorAt(1, theme::colour(theme::Role::Backdrop, 240));
        QPainter painter(&widget);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(fill);
        painter.setPen(edge);
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { paintPlate(*this); }
};

} // namespace steading
