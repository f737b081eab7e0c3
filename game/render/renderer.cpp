#include "game/render/renderer.h"

#include "game/base/enum_keys.h"
#include "game/profile/memory/software_renderer.h"
#include "game/profile/zone.h"
#include "game/render/gpu/grain.h"
#include "game/render/gpu/pass_timer.h"
#include "game/render/inspection/draw_lister.h"
#include "game/render/inspection/inspect_pass.h"
#include "game/render/passes/passes.h"
#include "game/render/rehearsal.h"

#include <fmt/format.h>

namespace steading::render {
namespace {

using scene::Pass;

std::string glText(GLenum name)
{
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "unknown";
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

Driver Driver::current()
{
    const std::string name = glText(GL_RENDERER);
    return {name, profile::isSoftwareRenderer(name)};
}

struct Renderer::Parts {
    Driver driver = Driver::current();
    scene::ArtFolder shaderFolder{"shaders"};
    std::vector<scene::ArtFile> shaders = scene::builtInArt("shaders");
    scene::Quality compiledFor = driver.usualQuality();
    std::vector<const Program*> unrehearsed;
    Resources gpu;
    FramePlan plan;
    scene::FrameStats stats;
    PassTimer timer{driver.isSoftware ? Device::Software : Device::Hardware};

    Result<> compile(const std::vector<scene::ArtFile>& files, scene::Quality quality)
    {
        STEADING_ZONE("compile shaders");
        auto programs = Programs::compile(files, quality);
        if (!programs)
            return programs.error();
        gpu.programs = std::move(*programs);
        unrehearsed = gpu.programs.all();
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

    /// The later passes still read the target of one that is switched off, so that is cleared, but only once.
    void blankPassesThatAreOff(Frame& frame)
    {
        for (const Pass pass : scene::allPasses) {
            RenderTarget& target = gpu.*stepsOf(pass).target;
            stats[pass].switchedOff = !frame.shot.settings.parts.has(pass);
            if (stats[pass].switchedOff && !target.isBlank()) {
                target.begin();
                clearTarget(frame, stepsOf(pass));
                target.markBlank();
            }
        }
    }

    /// A rehearsal is never shown, so it is not timed.
    void drawPass(Pass pass, Frame& frame, bool timed)
    {
        const PassSteps& steps = stepsOf(pass);
        const profile::Zone zone(steps.site);
        if (timed)
            timer.start(pass, steps.site);
        (gpu.*steps.target).begin();
        clearTarget(frame, steps);
        steps.draw(frame);
        if (timed)
            stats[pass].cpuMs = timer.stop();
    }

    void drawPasses(Frame& frame, bool timed)
    {
        DrawLister lister(frame.scene);
        frame.setHandler(frame.shot.settings.listDraws ? &lister : nullptr);
        for (const Pass pass : scene::allPasses) {
            if (!stats[pass].switchedOff)
                drawPass(pass, frame, timed);
        }
        frame.setHandler(nullptr);
        stats.uploadedBytes = frame.uploads.bytes;
        if (frame.shot.settings.listDraws || frame.shot.settings.inspection.active()) {
            STEADING_ZONE("inspection");
            stats.draws = lister.draws();
            if (frame.shot.settings.inspection.active())
                inspectPass(frame);
        }
    }

    void draw(const scene::Scene& scene, const Shot& shot, const Surface& surface, const Program* rehearsed = nullptr)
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
            Frame uploaded(gpu, scene, shot, plan, stats, rehearsed);
            blankPassesThatAreOff(uploaded);
            timer.settle();
            return uploaded;
        }();
        drawPasses(frame, rehearsed == nullptr);
        {
            const profile::Zone zone(stepsOf(scene::allPasses.back()).site);
            presentPicture(frame, surface);
        }
        stats.gpuBytes = gpu.bytes();

        // Qt shares the context, and expects OpenGL's default state.
        glBindVertexArray(0);
        glUseProgram(0);
        glActiveTexture(GL_TEXTURE0);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
    }
};

Result<std::unique_ptr<Renderer>> Renderer::create(std::optional<scene::Quality> quality)
{
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33) {
        return Error{"Steading needs OpenGL 3.3, but the graphics driver offers \"%1\". Installing Mesa "
                     "(libgl1-mesa-dri) provides it even without a graphics card.",
                     glText(GL_VERSION)};
    }
    auto parts = std::make_unique<Parts>();
    if (const auto compiled = parts->compile(parts->shaders, quality.value_or(parts->compiledFor)); !compiled)
        return diagnostic(
            fmt::format("{} rejects the shader {}", parts->driver.deviceName, compiled.error().english()));
    parts->gpu.grain = makeGrain();
    return std::unique_ptr<Renderer>(new Renderer(std::move(parts)));
}

Renderer::Renderer(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Renderer::~Renderer() = default;

const Driver& Renderer::driver() const
{
    return m_parts->driver;
}

void Renderer::warmUp(const scene::Scene& scene, scene::Quality quality)
{
    while (prepareNextShader(scene.models, quality) || preloadSomeChunks(scene)) {
    }
}

bool Renderer::prepareNextShader(const std::shared_ptr<const scene::ModelLibrary>& models, scene::Quality quality)
{
    STEADING_ZONE("warm up");
    m_parts->keepShadersCurrent(quality);
    if (m_parts->unrehearsed.empty())
        return false;
    const Program* program = m_parts->unrehearsed.back();
    m_parts->unrehearsed.pop_back();
    constexpr int side = 64;
    const Rehearsal rehearsal(models, quality);
    if (RenderTarget target(RenderTarget::Contents::Colour); target.resize(side, side))
        m_parts->draw(rehearsal.scene, rehearsal.shot, {target.framebuffer(), side, side}, program);
    return true;
}

bool Renderer::preloadSomeChunks(const scene::Scene& scene)
{
    STEADING_ZONE("warm up");
    UploadCounter uploads;
    const bool any = m_parts->gpu.chunks.preloadSome(scene, m_parts->gpu.instances, uploads);
    glBindVertexArray(0);
    glActiveTexture(GL_TEXTURE0);
    return any;
}

Result<> Renderer::prepare(const scene::DrawSettings& settings, const Surface& surface)
{
    if (makeTargets(m_parts->gpu, settings, surface) && isComplete(surface.framebuffer))
        return {};
    return Error{"%1 cannot draw a picture of %2 x %3 at %4 quality and a render scale of %5",
                 driver().deviceName,
                 surface.width,
                 surface.height,
                 enumKey(settings.quality),
                 fmt::to_string(settings.renderScale)};
}

std::optional<scene::CameraPose> Renderer::frozenCamera() const
{
    return m_parts->plan.frozenAt;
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
    m_parts->draw(scene, shot, surface);
    report(m_parts->stats);
    return m_parts->stats;
}

} // namespace steading::render
