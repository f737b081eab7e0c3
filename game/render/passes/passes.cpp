#include "game/render/passes/passes.h"

#include <algorithm>

namespace steading::render {
namespace {

using scene::DrawKind;
using scene::Pass;

constexpr std::size_t verticesInQuad = 6;

int samplesFor(const scene::QualityPlan& quality)
{
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    return std::min(quality.samples, most);
}

/// Below the horizon the sky is the haze to which the picture was cleared.
void drawSky(Frame& frame)
{
    const bool horizonInView = frame.plan.viewpoint.rayThrough({0.5F, 0}).direction.y > 0;
    if (!frame.shot.settings.parts.sky || (!horizonInView && frame.shot.settings.cull))
        return;
    frame.use(frame.gpu.programs.sky);
    glBindVertexArray(frame.gpu.emptyArray.name());
    frame.drawArrays(DrawKind::Sky, GL_TRIANGLES, 3);
}

void drawBlobs(Frame& frame)
{
    constexpr std::size_t verticesInBlob = 18;
    const Program& program = frame.gpu.programs.blob;
    frame.use(program);
    program.setColour({0.02F, 0.03F, 0.05F, 0.6F});
    glBindVertexArray(frame.gpu.meshes.mesh().array.name());
    frame.gpu.slots.feed(frame.blobs);
    frame.drawArrays(DrawKind::Blobs, GL_TRIANGLES, verticesInBlob, frame.blobs.count);
}

/// Behind all that is solid, like the sky.
void drawOpenSea(Frame& frame)
{
    if (!frame.shot.settings.parts.water || frame.scene.water->openSea == glm::vec4(0))
        return;
    frame.use(frame.gpu.programs.openSea);
    glBindVertexArray(frame.gpu.emptyArray.name());
    frame.drawArrays(DrawKind::OpenSea, GL_TRIANGLES, 3);
}

void drawWater(Frame& frame)
{
    const Program& program = frame.gpu.programs.water;
    frame.use(program);
    for (const scene::Tile& tile : frame.plan.main.list.water) {
        const GpuChunk& chunk = frame.gpu.chunks[tile.chunk];
        frame.drawTile(program, DrawKind::Water, tile, chunk.waterIndices, chunk.water[tile.level]);
    }
}

void drawParticles(Frame& frame)
{
    constexpr std::array<Attribute, 2> attributes{{
        {4, GL_FLOAT, AttributeFormat::Float, offsetof(scene::Emitter, position)},
        {1, GL_UNSIGNED_BYTE, AttributeFormat::Integer, offsetof(scene::Emitter, emission)},
    }};
    Resources& gpu = frame.gpu;
    gpu.stream.fill(frame.plan.emitters, frame.uploads, GL_STREAM_DRAW);
    layOut(gpu.emitterArray, gpu.stream, sizeof(scene::Emitter), attributes);
    glVertexAttribDivisor(0, 1);
    glVertexAttribDivisor(1, 1);
    frame.use(gpu.programs.particles);
    frame.drawArrays(DrawKind::Particles, GL_TRIANGLES, particlesPerEmitter * verticesInQuad,
                     frame.plan.emitters.size());

    frame.use(gpu.programs.weather);
    glBindVertexArray(gpu.emptyArray.name());
    frame.drawArrays(DrawKind::Weather, GL_TRIANGLES,
                     static_cast<std::size_t>(frame.plan.weatherParticles) * verticesInQuad);
    frame.stats.particles = std::ssize(frame.plan.emitters) * particlesPerEmitter + frame.plan.weatherParticles;
}

/// The depth of everything that casts, as the sun sees it, with the cascades side by side.
void drawShadowPass(Frame& frame)
{
    const int side = frame.plan.quality.shadowMapSide;
    bindTexture(TextureUnit::ShadowMap, 0);
    glEnable(GL_DEPTH_CLAMP); // what lies between the sun and a cascade still casts into it
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.2F, 2);
    for (std::size_t cascade = 0; cascade < frame.plan.shadows.size(); ++cascade) {
        glViewport(static_cast<GLint>(cascade) * side, 0, side, side);
        frame.lookThrough(Pass::Shadow, frame.plan.shadows[cascade].view.toClip, cascade);
        frame.drawSolids(frame.plan.shadows[cascade].list, frame.shadowBatches[cascade]);
    }
    resetState();
}

/// What the water mirrors, over a clear background.
void drawReflectionPass(Frame& frame)
{
    bindTexture(TextureUnit::Reflection, 0);
    bindTexture(TextureUnit::WaterTable, frame.gpu.chunks.waterTable().name());
    glEnable(GL_CLIP_DISTANCE0);
    glFrontFace(GL_CW); // a mirror turns every triangle over
    frame.lookThrough(Pass::Reflection, frame.plan.reflection.view.toClip);
    frame.drawSolids(frame.plan.reflection.list, frame.reflectionBatches);
    resetState();
}

void drawScenePass(Frame& frame)
{
    bindTexture(TextureUnit::ShadowMap, frame.gpu.shadowMap.texture());
    bindTexture(TextureUnit::Reflection, frame.gpu.reflection.texture());
    bindTexture(TextureUnit::Grain, frame.gpu.grain.name());
    frame.lookThrough(Pass::Scene, frame.plan.viewpoint.toClip());
    frame.drawSolids(frame.plan.main.list, frame.mainBatches);
    drawSky(frame);
    beginBlending();
    drawOpenSea(frame);
    drawWater(frame);
    drawBlobs(frame);
    drawParticles(frame);
    drawOverlays(frame);
    resetState();
}

glm::vec4 noBackground(const Frame& /*frame*/)
{
    return {0, 0, 0, 0};
}

glm::vec4 hazeBackground(const Frame& frame)
{
    return {frame.plan.air.haze, 1};
}

/// It is like the inspected pass's own, but has a stencil and no multisampling.
bool makeInspectedTarget(Resources& gpu, const scene::Inspection& inspection)
{
    using enum RenderTarget::Contents;
    const RenderTarget& own = gpu.*stepsOf(inspection.pass).target;
    const RenderTarget::Contents contents = own.hasColour() ? Picture : DepthAndStencil;
    if (!inspection.active() || gpu.inspected.contents() != contents)
        gpu.inspected = RenderTarget(contents);
    return !inspection.active() || gpu.inspected.resize(own.width(), own.height());
}

void copy(const RenderTarget& from, GLuint to, int width, int height)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    const GLenum filter = width == from.width() && height == from.height() ? GL_NEAREST : GL_LINEAR;
    glBlitFramebuffer(0, 0, from.width(), from.height(), 0, 0, width, height, GL_COLOR_BUFFER_BIT, filter);
}

} // namespace

void resetState()
{
    for (const GLenum ability : std::array<GLenum, 6>{GL_BLEND, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_CLIP_DISTANCE0,
                                                      GL_DEPTH_CLAMP, GL_POLYGON_OFFSET_FILL})
        glDisable(ability);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glStencilMask(0xFF);
    // The picture's alpha stays at 1, or the desktop would show through the window on Wayland.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

bool makeTargets(Resources& gpu, const scene::DrawSettings& settings, const Surface& surface)
{
    const scene::QualityPlan quality = scene::planOf(settings.quality);
    const glm::ivec2 size = scaledSize(surface, settings.renderScale);
    const glm::ivec2 mirrored = glm::max(glm::ivec2(glm::vec2(size) * quality.reflectionScale), 1);
    const int samples = samplesFor(quality);
    return gpu.shadowMap.resize(quality.shadowMapSide * quality.cascades, quality.shadowMapSide) &&
           gpu.reflection.resize(mirrored.x, mirrored.y) && gpu.picture.resize(size.x, size.y, samples) &&
           (samples == 0 || gpu.resolved.resize(size.x, size.y)) && makeInspectedTarget(gpu, settings.inspection);
}

void beginBlending()
{
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
}

const PassSteps& stepsOf(Pass pass)
{
    static const std::array<PassSteps, scene::allPasses.size()> passes{{
        {STEADING_SITE("shadow pass"), &Resources::shadowMap, noBackground, drawShadowPass},
        {STEADING_SITE("reflection pass"), &Resources::reflection, noBackground, drawReflectionPass},
        {STEADING_SITE("scene pass"), &Resources::picture, hazeBackground, drawScenePass},
    }};
    return passes.at(indexOf(pass));
}

void clearTarget(const Frame& frame, const PassSteps& steps)
{
    const glm::vec4 colour = steps.background(frame);
    glClearColor(colour.r, colour.g, colour.b, colour.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void presentPicture(Frame& frame, const Surface& surface)
{
    Resources& gpu = frame.gpu;
    // Samples can only be resolved into the same size and format, which the surface need not have.
    if (gpu.picture.multisampled())
        copy(gpu.picture, gpu.resolved.framebuffer(), gpu.resolved.width(), gpu.resolved.height());
    copy(gpu.picture.multisampled() ? gpu.resolved : gpu.picture, surface.framebuffer, surface.width, surface.height);
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glViewport(0, 0, surface.width, surface.height);
}

} // namespace steading::render
