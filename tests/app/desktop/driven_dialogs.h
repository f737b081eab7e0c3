// Finding and answering the dialogs of a driven window.
#pragma once

#include "tests/app/desktop/driven_window.h"

#include <QAction>
#include <QDialog>

#include <algorithm>

namespace steading::desktop {

/// Waits until one of this kind is on top. Null if none comes.
template <class Dialog = QDialog>
Dialog* nextDialog()
{
    const auto onTop = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
    return eventually([&] { return onTop() != nullptr; }) ? onTop() : nullptr;
}

/// A command of the menus, by its text.
inline void choose(const DrivenWindow& window, const QString& command)
{
    const QList<QAction*> actions = window.actions();
    (*std::ranges::find(actions, command, &QAction::text))->trigger();
}

} // namespace steading::desktop
