// For the profiler's work that would hold up the window.
#pragma once

#include "game/base/caught.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include <memory>
#include <utility>

namespace steading {

/// Runs `work` on the thread pool, and then `finish` with its Result on the GUI thread if `receiver` still lives.
template <class Work, class Finish>
void inBackground(QObject& receiver, Work work, Finish finish)
{
    QThreadPool::globalInstance()->start(
        [alive = QPointer(&receiver), work = std::move(work), finish = std::move(finish)] {
            const auto result = std::make_shared<decltype(work())>(caught(work));
            QMetaObject::invokeMethod(QCoreApplication::instance(), [alive, finish, result] {
                if (alive) {
                    finish(std::move(*result));
                }
            });
        });
}

} // namespace steading
