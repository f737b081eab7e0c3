#include "game/render/renderer.h"

#include "game/base/enum_keys.h"
#include "game/profile/zone.h"
#include "game/render/gpu/grain.h"
#include "game/render/gpu/pass_timer.h"
#include "game/render/passes/passes.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::render {
namespace {

using scene::Pass;

std::string glText(GLenum name)
{
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "unknown";
}

Device deviceCalled(std::string_view name)
{
    constexpr std::array software{"llvmpipe", "softpipe", "SwiftShader", "Software"};
    const auto named = [&](const char* word) { return name.find(word) != std::string_view::npos; };
    return std::ranges::any_of(software, named) ? Device::Software : Device::Hardware;
}

/// The scene with one of everything that has a shader of its own, since the first of each may come much later.
void addOneOfEverything(scene::Scene& scene, Shot& shot)
{
    const Cell middle = Cell::at(static_cast<int>(shot.camera.x), static_cast<int>(shot.camera.y));
    const glm::vec3 place(middle.x, scene.heightAt({middle.x, middle.y}), middle.y);
    const EntityRef owner{EntityKind::Citizen, 0, 0};
    for (std::size_t model = 0; model < scene.models->all().size(); ++model)
        scene.movers.add({.position = place, .model = static_cast<scene::ModelId>(model)}, owner);
    scene.movers.emitters.push_back({place});
    scene.movers.measure(*scene.models);
    scene.weather.rain = 1;
    shot.overlay = {.selected = owner, .ghost = scene::Ghost{"cottage", Area::around(middle, 2)}};
    shot.settings = {.quality = shot.settings.quality, .cull = false};
}

void report(const scene::FrameStats& stats)
{
    for (const scene::PassStats& pass : stats.passes) {
        STEADING_COUNT("triangles", pass.triangles);
        STEADING_COUNT("draw calls", pass.drawCalls);
    }
    STEADING_COUNT("particles", stats.particles);
    STEADING_COUNT("bytes uploaded", stats.uploadedBytes);
    STEADING_COUNT("chunks uploaded", stats.chunksUploaded);
    STEADING_MEMORY("graphics", stats.gpuBytes);
}

} // namespace

struct Renderer::Parts {
    std::string deviceName = glText(GL_RENDERER);
    Device device = deviceCalled(deviceName);
    scene::ArtFolder shaderFolder{"shaders"};
    std::vector<scene::ArtFile> shaders = scene::builtInArt("shaders");
    scene::Quality compiledFor = device == Device::Software ? scene::Quality::Low : scene::Quality::High;
    Resources gpu;
    FramePlan plan;
    scene::FrameStats stats;
    PassTimer timer{device};

    Result<> compile(const std::vector<scene::ArtFile>& files, scene::Quality quality)
    {
        STEADING_ZONE("compile shaders");
        auto programs = Programs::compile(files, quality);
        if (!programs)
            return programs.error();
        gpu.programs = std::move(*programs);
        shaders = files;
        compiledFor = quality;
        return {};
    }

    /// A mistake in an edited shader is reported, and the last good ones stay in use.
    void keepShadersCurrent(scene::Quality quality)
    {
        const auto complain = [](const Result<>& result) {
            if (!result)
                fmt::print(stderr, "steading: {}\n", result.error().english());
        };
        if (const auto edited = shaderFolder.changes())
            complain(compile(*edited, quality));
        if (quality != compiledFor)
            complain(compile(shaders, quality));
        compiledFor = quality;
    }

    /// A warm-up is never shown, so it is not timed.
    void drawPass(Pass pass, void (*draw)(Frame&), Frame& frame, DrawMode mode)
    {
        if (mode == DrawMode::Full)
            timer.start(pass);
        draw(frame);
        if (mode == DrawMode::Full)
            stats[pass].cpuMs = timer.stop();
    }

    void draw(const scene::Scene& scene, const Shot& shot, const Surface& surface, DrawMode mode)
    {
        stats = {};
        if (!makeTargets(gpu, shot.settings, surface))
            return;
        resetState();
        keepShadersCurrent(shot.settings.quality);
        {
            STEADING_ZONE("culling");
            plan.update(scene, shot, surface, stats);
        }
        Frame frame = [&] {
            STEADING_ZONE("uploads");
            return Frame(gpu, scene, shot, plan, stats, mode);
        }();
        {
            STEADING_ZONE("shadow pass");
            drawPass(Pass::Shadow, drawShadowPass, frame, mode);
        }
        {
            STEADING_ZONE("reflection pass");
            drawPass(Pass::Reflection, drawReflectionPass, frame, mode);
        }
        {
            STEADING_ZONE("scene pass");
            drawPass(Pass::Scene, drawScenePass, frame, mode);
            presentPicture(frame, surface);
        }
        stats.uploadedBytes = frame.uploads.bytes;
        stats.gpuBytes = gpu.bytes();

        // Qt shares the context, and expects OpenGL's default state.
        glBindVertexArray(0);
        glUseProgram(0);
        glActiveTexture(GL_TEXTURE0);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
    }
};

Result<std::unique_ptr<Renderer>> Renderer::create()
{
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33) {
        return Error{"Steading needs OpenGL 3.3, but the graphics driver offers \"%1\". Installing Mesa "
                     "(libgl1-mesa-dri) provides it even without a graphics card.",
                     glText(GL_VERSION)};
    }
    auto parts = std::make_unique<Parts>();
    if (const auto compiled = parts->compile(parts->shaders, parts->compiledFor); !compiled)
        return diagnostic(fmt::format("{} rejects the shader {}", parts->deviceName, compiled.error().english()));
    parts->gpu.grain = makeGrain();
    return std::unique_ptr<Renderer>(new Renderer(std::move(parts)));
}

Renderer::Renderer(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Renderer::~Renderer() = default;

const std::string& Renderer::deviceName() const
{
    return m_parts->deviceName;
}

bool Renderer::isSoftware() const
{
    return m_parts->device == Device::Software;
}

void Renderer::warmUp(const scene::Scene& scene, const Shot& shot)
{
    STEADING_ZONE("warm up");
    scene::Scene everything = scene;
    Shot warmUpShot = shot;
    addOneOfEverything(everything, warmUpShot);
    constexpr int side = 64;
    RenderTarget target(RenderTarget::Contents::Colour);
    if (!target.resize(side, side))
        return;
    // From afar every chunk's merged mesh is made; from near by, the instanced shaders are used.
    for (const float zoom : {scene::CameraPose::farthestZoom, 4.0F}) {
        warmUpShot.camera.zoom = zoom;
        m_parts->draw(everything, warmUpShot, {target.framebuffer(), side, side}, DrawMode::WarmUp);
    }
}

Result<> Renderer::prepare(const scene::DrawSettings& settings, const Surface& surface)
{
    if (makeTargets(m_parts->gpu, settings, surface) && isComplete(surface.framebuffer))
        return {};
    return Error{"%1 cannot draw a picture of %2 x %3 at %4 quality and a render scale of %5",
                 deviceName(),
                 surface.width,
                 surface.height,
                 enumKey(settings.quality),
                 fmt::to_string(settings.renderScale)};
}

std::vector<scene::GpuTime> Renderer::takeGpuTimes()
{
    return m_parts->timer.takeGpuTimes();
}

bool Renderer::awaitsGpuTimes() const
{
    return m_parts->timer.awaitsGpu();
}

const scene::FrameStats& Renderer::draw(const scene::Scene& scene, const Shot& shot, const Surface& surface)
{
    m_parts->timer.beginFrame();
    m_parts->draw(scene, shot, surface, DrawMode::Full);
    report(m_parts->stats);
    return m_parts->stats;
}

} // namespace steading::render
