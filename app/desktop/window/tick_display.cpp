#include "app/desktop/window/tick_display.h"

#include "panels/words/text.h"

#include <QPainter>

namespace steading::desktop {

TickDisplay::TickDisplay(PanelContext& context) : Panel(context, "tick display")
{
    setObjectName(QStringLiteral("tickDisplay"));
    setFont(theme::numberFont());
    // It paints its own text at a fixed size, since a label's would lay the whole window out again at every change.
    setFixedSize(fontMetrics().horizontalAdvance(tr("Tick %1, in the past").arg(countText(lastTick))) + 12,
                 fontMetrics().height() + 6);
}

void TickDisplay::present(const protocol::Frame& frame)
{
    m_inThePast = frame.play.inThePast;
    const QString text = (m_inThePast ? tr("Tick %1, in the past") : tr("Tick %1")).arg(countText(frame.play.tick));
    if (text != accessibleName()) {
        setAccessibleName(text);
        update();
    }
}

void TickDisplay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(theme::colour(m_inThePast ? theme::Role::Accent : theme::Role::Text));
    painter.drawText(rect().adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter, accessibleName());
}

} // namespace steading::desktop
