// Has the driver compile every shader on a thread and in a context of their own, and throws the result away. Drivers
// keep what they compile on the disk, so the view's own context then finds it there. The first time, a single shader
// can take half a second, which the window's thread could not split.
#pragma once

#include "game/scene/draw_settings.h"

#include <QOffscreenSurface>

#include <atomic>
#include <memory>
#include <thread>

namespace steading::scene {
class ModelLibrary;
}

namespace steading::desktop {

class ShaderPrimer {
public:
    /// It does nothing where the platform cannot use OpenGL on a second thread, and reports no failure.
    ShaderPrimer(std::shared_ptr<const scene::ModelLibrary> models, scene::Quality quality);

    [[nodiscard]] bool finished() const { return m_finished; }

private:
    QOffscreenSurface m_surface;
    std::atomic<bool> m_finished = false;
    std::jthread m_thread; // Last, so that it is joined before anything that it uses goes.
};

} // namespace steading::desktop
