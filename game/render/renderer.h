// Draws scenes with OpenGL 3.3 core, in the passes of scene::allPasses. It knows no game type and no
// window, and this header includes no GL header, so it can be used beside Qt's.
//
// Create, use and destroy a Renderer with the same context current.
#pragma once

#include "game/base/result.h"
#include "game/scene/draw_settings.h"
#include "game/scene/frame_stats.h"
#include "game/scene/viewer/camera.h"
#include "game/scene/viewer/overlay.h"

#include <memory>

namespace steading::scene {
class ModelLibrary;
}

namespace steading::render {

/// Where the picture goes: a framebuffer without multisampling, which needs no depth. It is left bound and opaque.
struct Surface {
    unsigned framebuffer = 0;
    int width = 0; ///< in device pixels
    int height = 0;
};

struct Shot {
    scene::CameraPose camera;
    float blend = 1; ///< from the movers' previous positions (0) to their present ones (1)
    scene::DrawSettings settings;
    scene::Overlay overlay;
};

/// What the current context draws with.
struct Driver {
    std::string deviceName; ///< such as "llvmpipe (LLVM 15.0.6, 256 bits)"
    bool isSoftware = false;

    [[nodiscard]] static Driver current();
    /// What to start on, unless another is chosen.
    [[nodiscard]] scene::Quality usualQuality() const
    {
        return isSoftware ? scene::Quality::Low : scene::Quality::High;
    }
};

class Renderer {
public:
    /// Fails, with a plain explanation, when the current context is too old or rejects the shaders. Those are compiled
    /// for one quality, and again whenever another is drawn.
    static Result<std::unique_ptr<Renderer>> create(std::optional<scene::Quality> quality = std::nullopt);
    ~Renderer();

    [[nodiscard]] const Driver& driver() const;

    /// Has the driver compile every shader, and uploads every chunk that is built, so that nothing which appears later
    /// causes a hitch. It leaves another framebuffer bound.
    void warmUp(const scene::Scene& scene, scene::Quality quality);
    /// The same in small steps, for a thread that must not be held: one shader, and a few chunks of an unchanging
    /// scene. Each is false when it had nothing left to do.
    bool prepareNextShader(const std::shared_ptr<const scene::ModelLibrary>& models, scene::Quality quality);
    bool preloadSomeChunks(const scene::Scene& scene);

    /// Makes the framebuffers that these settings need, which costs nothing if they are as they were. It fails when
    /// the driver cannot provide one, as for want of memory, or when the surface itself cannot be drawn to.
    Result<> prepare(const scene::DrawSettings& settings, const Surface& surface);

    /// It draws nothing where prepare() would fail. The statistics stay valid until the next call.
    const scene::FrameStats& draw(const scene::Scene& scene, const Shot& shot, const Surface& surface);

    /// Where the last frame was culled from, if its culling was frozen.
    [[nodiscard]] std::optional<scene::CameraPose> frozenCamera() const;

    /// The times of passes that the GPU has finished since the last call, which the profiler is given too. It never
    /// waits. Call it after every frame, and after the last for as long as some are awaited.
    std::vector<scene::GpuTime> takeGpuTimes();
    [[nodiscard]] bool awaitsGpuTimes() const;

private:
    struct Parts;
    explicit Renderer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace steading::render
