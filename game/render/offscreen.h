// Drawing with no window and no display, for the command line and for tests.
#pragma once

#include "game/render/renderer.h"
#include "game/scene/image.h"

namespace steading::render {

/// A surfaceless EGL context, a renderer and a framebuffer. Use it on the thread that made it, one at a time.
class Offscreen {
public:
    /// The error says what the machine lacks.
    static Result<std::unique_ptr<Offscreen>> create(int width, int height);
    ~Offscreen();

    [[nodiscard]] Renderer& renderer();
    /// Fails if the driver cannot draw with these settings at this size.
    Result<> prepare(const scene::DrawSettings& settings);
    /// Returns when the frame is finished, so timing this call times the whole frame.
    const scene::FrameStats& draw(const scene::Scene& scene, const Shot& shot);
    /// The last frame drawn.
    [[nodiscard]] scene::Image picture() const;

private:
    class Context;
    struct Parts;
    explicit Offscreen(std::unique_ptr<Parts> parts);
    [[nodiscard]] Surface surface() const;

    std::unique_ptr<Parts> m_parts;
};

} // namespace steading::render
