// Where the pointer meets the edge of the screen, which pans the camera. Only that edge stops a pointer: at a window's
// edge it is merely on its way out.
#pragma once

#include <QPoint>
#include <QSize>
#include <glm/vec2.hpp>

#include <optional>

class QWidget;

namespace steading::desktop {

struct WindowPlace {
    QSize screen;
    QSize window;
    /// Of the window on its screen. Wayland keeps it from programs, and Qt then reports (0, 0) for every window.
    std::optional<QPoint> corner;
    /// Maximised or full screen, so that no part of it lies beyond the screen.
    bool fitted = false;
};

[[nodiscard]] WindowPlace placeOnScreen(const QWidget& window);

/// Each part is -1, 0 or 1: to the right, and forwards. `pointer` is in the window. An edge that cannot be known to be
/// the screen's does not push.
[[nodiscard]] glm::vec2 pushAtScreenEdge(QPoint pointer, const WindowPlace& place);

} // namespace steading::desktop
