#include "panels/town/chains/enlarge_button.h"

#include "panels/theme/appearance.h"

#include <QDockWidget>
#include <QMainWindow>

namespace steading {

EnlargeButton::EnlargeButton()
{
    setObjectName(QStringLiteral("enlargeDock"));
    setFocusPolicy(Qt::TabFocus);
    setEnlarged(false);
    connect(this, &QToolButton::clicked, this, [this] { m_enlarged ? shrink() : enlarge(); });
}

QDockWidget* EnlargeButton::dock() const
{
    QWidget* holder = parentWidget();
    while (holder != nullptr && qobject_cast<QDockWidget*>(holder) == nullptr) {
        holder = holder->parentWidget();
    }
    return qobject_cast<QDockWidget*>(holder);
}

void EnlargeButton::enlarge()
{
    QDockWidget* frame = dock();
    if (frame == nullptr || frame->parentWidget() == nullptr) {
        return;
    }
    // Pause, the speeds and the buttons of the other docks stay in sight.
    const QMargins kept(theme::withText(74), theme::withText(62), 8, 8);
    const QWidget& window = *frame->parentWidget();
    m_dockedWidth = frame->width();
    frame->setFloating(true);
    frame->setGeometry(QRect(window.mapToGlobal(QPoint()), window.size()) - kept);
    setEnlarged(true);
    connect(frame, &QDockWidget::topLevelChanged, this, [this] { setEnlarged(false); }, Qt::SingleShotConnection);
}

void EnlargeButton::shrink()
{
    if (!m_enlarged) {
        return;
    }
    QDockWidget* frame = dock();
    frame->setFloating(false);
    if (auto* window = qobject_cast<QMainWindow*>(frame->parentWidget())) {
        window->resizeDocks({frame}, {m_dockedWidth}, Qt::Horizontal);
    }
}

void EnlargeButton::setEnlarged(bool enlarged)
{
    m_enlarged = enlarged;
    setText(enlarged ? tr("Shrink") : tr("Enlarge"));
    setAccessibleName(text());
    setToolTip(enlarged ? tr("Put this back beside the view") : tr("Spread this over the view"));
}

} // namespace steading
