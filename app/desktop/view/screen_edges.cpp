#include "app/desktop/view/screen_edges.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace steading::desktop {

WindowPlace placeOnScreen(const QWidget& window)
{
    const QRect screen = window.screen()->geometry();
    WindowPlace place{
        .screen = screen.size(), .window = window.size(), .fitted = window.isMaximized() || window.isFullScreen()};
    if (!QGuiApplication::platformName().startsWith(u"wayland")) {
        place.corner = window.mapToGlobal(QPoint()) - screen.topLeft();
    }
    return place;
}

glm::vec2 pushAtScreenEdge(QPoint pointer, const WindowPlace& place)
{
    const auto along = [&](int (QPoint::*coordinate)() const, int (QSize::*length)() const) {
        constexpr int edge = 2;
        const int screen = (place.screen.*length)();
        // Where a fitted window is as long as the screen, it can only begin where the screen does.
        const bool spans = place.fitted && (place.window.*length)() == screen;
        if (!place.corner && !spans) {
            return 0;
        }
        const int onScreen = ((pointer + place.corner.value_or(QPoint())).*coordinate)();
        return static_cast<int>(onScreen >= screen - edge) - static_cast<int>(onScreen < edge);
    };
    return {along(&QPoint::x, &QSize::width), -along(&QPoint::y, &QSize::height)};
}

} // namespace steading::desktop
