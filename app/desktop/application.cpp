#include "app/desktop/application.h"

#include "panels/dock/panel.h"

#include <QKeyEvent>
#include <QToolButton>

namespace steading::desktop {
namespace {

/// Someone who has come to a tool button with Tab means Space for it, and not for the game; and Enter too, which Qt
/// gives only to the buttons of dialogs.
bool pressByKey(QObject* receiver, QEvent& event)
{
    auto* button = qobject_cast<QToolButton*>(receiver);
    if (button == nullptr || button->focusPolicy() != Qt::TabFocus || !button->hasFocus()) {
        return false;
    }
    const auto& press = static_cast<const QKeyEvent&>(event);
    const bool enter = press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
    if (!enter && press.key() != Qt::Key_Space) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::KeyPress && !press.isAutoRepeat()) {
        button->animateClick();
    }
    return true;
}

} // namespace

bool Application::notify(QObject* receiver, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (isKey && pressByKey(receiver, *event)) {
        return true;
    }
    if (event->type() == QEvent::Paint) {
        for (QObject* object = receiver; object != nullptr; object = object->parent()) {
            if (auto* panel = qobject_cast<Panel*>(object)) {
                const Panel::TimedScope timed(*panel);
                return QApplication::notify(receiver, event);
            }
        }
    }
    return QApplication::notify(receiver, event);
}

} // namespace steading::desktop
