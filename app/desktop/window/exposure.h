// Whether a window can be seen.
#pragma once

#include <QWidget>
#include <QWindow>

namespace steading::desktop {

/// Wayland never says that a window is minimised. It only stops asking for frames, and Qt then takes its exposure away.
[[nodiscard]] inline bool isOutOfSight(const QWidget& window)
{
    return window.isMinimized() || window.windowHandle() == nullptr || !window.windowHandle()->isExposed();
}

} // namespace steading::desktop
