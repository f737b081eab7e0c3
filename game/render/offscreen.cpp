#include "game/render/offscreen.h"

#include "game/profile/zone.h"
#include "game/render/gpu/render_target.h"

#include <epoxy/egl.h>

#include <algorithm>

namespace steading::render {

/// An OpenGL 3.3 core context that is current for as long as this lives.
class Offscreen::Context {
public:
    Context() = default;
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context()
    {
        if (m_context == EGL_NO_CONTEXT)
            return;
        eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(m_display, m_context);
    }

    Result<> open()
    {
        const auto lacking = [](const Message& what) {
            return Error{"cannot draw without a window: %1. Installing Mesa (libegl1, libegl-mesa0 and "
                         "libgl1-mesa-dri) provides OpenGL even without a graphics card.",
                         what};
        };
        if (!epoxy_has_egl() || !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
            return lacking(Message{"this machine has no surfaceless EGL"});
        m_display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
        if (eglInitialize(m_display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
            return lacking(Message{"EGL found no OpenGL driver"});
        constexpr std::array<EGLint, 7> wanted{
            EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
        m_context = eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
        if (m_context == EGL_NO_CONTEXT ||
            eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context) == EGL_FALSE)
            return lacking(Message{"the driver does not offer OpenGL 3.3"});
        return {};
    }

private:
    EGLDisplay m_display = EGL_NO_DISPLAY;
    EGLContext m_context = EGL_NO_CONTEXT;
};

struct Offscreen::Parts {
    Context context; // first, so that it outlives every object made in it
    std::unique_ptr<Renderer> renderer;
    RenderTarget target{RenderTarget::Contents::Colour};
};

Result<std::unique_ptr<Offscreen>> Offscreen::create(int width, int height)
{
    STEADING_ZONE("start graphics");
    auto parts = std::make_unique<Parts>();
    if (const auto opened = parts->context.open(); !opened)
        return opened.error();
    auto renderer = Renderer::create();
    if (!renderer)
        return renderer.error();
    parts->renderer = std::move(*renderer);
    if (!parts->target.resize(width, height))
        return Error{"the graphics driver cannot draw a picture of that size"};
    return std::unique_ptr<Offscreen>(new Offscreen(std::move(parts)));
}

Offscreen::Offscreen(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Offscreen::~Offscreen() = default;

Renderer& Offscreen::renderer()
{
    return *m_parts->renderer;
}

Result<> Offscreen::prepare(const scene::DrawSettings& settings)
{
    return renderer().prepare(settings, surface());
}

Surface Offscreen::surface() const
{
    return {m_parts->target.framebuffer(), m_parts->target.width(), m_parts->target.height()};
}

const scene::FrameStats& Offscreen::draw(const scene::Scene& scene, const Shot& shot)
{
    const scene::FrameStats& stats = renderer().draw(scene, shot, surface());
    STEADING_ZONE("swap wait");
    glFinish();
    renderer().takeGpuTimes();
    return stats;
}

scene::Image Offscreen::picture() const
{
    const RenderTarget& target = m_parts->target;
    scene::Image image{target.width(), target.height(), {}};
    image.pixels.resize(static_cast<std::size_t>(image.width) * static_cast<std::size_t>(image.height));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer());
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row = [&](int y) { return image.pixels.begin() + std::ptrdiff_t{y} * image.width; };
    for (int y = 0; y < image.height / 2; ++y) // OpenGL's rows run from the bottom
        std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
    return image;
}

} // namespace steading::render
