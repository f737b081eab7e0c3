#include "app/desktop/application.h"

#include "panels/models/panel.h"

namespace steading::desktop {

bool Application::notify(QObject* receiver, QEvent* event)
{
    if (event->type() == QEvent::Paint) {
        for (QObject* object = receiver; object != nullptr; object = object->parent()) {
            if (auto* panel = qobject_cast<Panel*>(object)) {
                const Panel::Charge charge(*panel);
                return QApplication::notify(receiver, event);
            }
        }
    }
    return QApplication::notify(receiver, event);
}

} // namespace steading::desktop
