#include "app/desktop/settings/latin_shortcuts.h"

#include "app/desktop/settings/latin_key.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace steading::desktop {
namespace {

/// Whether the widget in focus wants the key itself, as a text field does. Qt asks this before any shortcut.
bool focusWants(const QKeyEvent& press)
{
    QKeyEvent question(QEvent::ShortcutOverride, press.key(), press.modifiers(), press.text());
    question.ignore();
    QWidget* focus = QApplication::focusWidget();
    return focus != nullptr && QApplication::sendEvent(focus, &question) && question.isAccepted();
}

} // namespace

LatinShortcuts::LatinShortcuts(QWidget& window) : QObject(&window), m_window(window)
{
    qApp->installEventFilter(this);
}

/// A press gets as far as a QWindow only when Qt has found no shortcut for it, and before any widget sees it.
bool LatinShortcuts::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !watched->isWindowType()) {
        return false;
    }
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const Qt::Key latin = latinKeyOf(press);
    const bool ours = m_window.isActiveWindow() && QApplication::activeModalWidget() == nullptr &&
                      QApplication::activePopupWidget() == nullptr;
    if (latin == press.key() || !ours || focusWants(press)) {
        return false;
    }
    const QKeySequence keys(QKeyCombination(press.modifiers() & ~Qt::GroupSwitchModifier, latin));
    for (QAction* action : m_window.actions()) {
        if (action->isEnabled() && action->shortcuts().contains(keys)) {
            if (action->autoRepeat() || !press.isAutoRepeat()) {
                action->trigger();
            }
            return true;
        }
    }
    return false;
}

} // namespace steading::desktop
