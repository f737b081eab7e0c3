#include "app/desktop/view/shader_primer.h"

#include "game/base/caught.h"
#include "game/render/renderer.h"

#include <QOpenGLContext>

namespace steading::desktop {
namespace {

Result<> compileShaders(QOffscreenSurface& surface, const std::shared_ptr<const scene::ModelLibrary>& models,
                        scene::Quality quality, const std::stop_token& stop)
{
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) {
        return {};
    }
    // Twice, since a program that Mesa links from its cache, as the view's will be, can need other machine code.
    for (int round = 0; round < 2 && !stop.stop_requested(); ++round) {
        const auto renderer = render::Renderer::create(quality);
        while (renderer && !stop.stop_requested() && (*renderer)->prepareNextShader(models, quality)) {
        }
    }
    return {};
}

} // namespace

ShaderPrimer::ShaderPrimer(std::shared_ptr<const scene::ModelLibrary> models, scene::Quality quality)
    : m_finished(!QOpenGLContext::supportsThreadedOpenGL())
{
    if (m_finished) {
        return;
    }
    m_surface.create();
    m_thread = std::jthread([this, models = std::move(models), quality](const std::stop_token& stop) {
        // Whatever fails here fails again for the view, which says so.
        std::ignore = caught([&] { return compileShaders(m_surface, models, quality, stop); });
        m_finished = true;
    });
}

} // namespace steading::desktop
