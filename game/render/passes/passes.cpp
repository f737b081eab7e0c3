#include "game/render/passes/passes.h"

#include <algorithm>

namespace steading::render {
namespace {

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
    frame.drawArrays(GL_TRIANGLES, 3);
}

void drawBlobs(Frame& frame)
{
    constexpr std::size_t verticesInBlob = 18;
    const Program& program = frame.gpu.programs.blob;
    frame.use(program);
    program.setColour({0.02F, 0.03F, 0.05F, 0.6F});
    glBindVertexArray(frame.gpu.meshes.mesh().array.name());
    frame.gpu.slots.feed(frame.blobs);
    frame.drawArrays(GL_TRIANGLES, verticesInBlob, frame.blobs.count);
}

/// Behind all that is solid, like the sky.
void drawOpenSea(Frame& frame)
{
    if (!frame.shot.settings.parts.water || frame.scene.water->openSea == glm::vec4(0))
        return;
    frame.use(frame.gpu.programs.openSea);
    glBindVertexArray(frame.gpu.emptyArray.name());
    frame.drawArrays(GL_TRIANGLES, 3);
}

void drawWater(Frame& frame)
{
    const Program& program = frame.gpu.programs.water;
    frame.use(program);
    for (const scene::Tile& tile : frame.plan.main.list.water) {
        const GpuChunk& chunk = frame.gpu.chunks[tile.chunk];
        frame.drawTile(program, tile.chunk, chunk.waterIndices, chunk.water[tile.level]);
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
    frame.drawArrays(GL_TRIANGLES, particlesPerEmitter * verticesInQuad, frame.plan.emitters.size());

    frame.use(gpu.programs.weather);
    glBindVertexArray(gpu.emptyArray.name());
    frame.drawArrays(GL_TRIANGLES, static_cast<std::size_t>(frame.plan.weatherParticles) * verticesInQuad);
    frame.stats.particles = std::ssize(frame.plan.emitters) * particlesPerEmitter + frame.plan.weatherParticles;
}

void showTexture(Frame& frame, scene::Shown shown)
{
    const bool depths = shown == scene::Shown::ShadowMap;
    bindTexture(TextureUnit::Reflection, (depths ? frame.gpu.shadowMap : frame.gpu.reflection).texture());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_NONE);
    frame.use(frame.gpu.programs.inspect);
    frame.gpu.programs.inspect.setRelief(depths ? 1 : 0);
    glBindVertexArray(frame.gpu.emptyArray.name());
    frame.drawArrays(GL_TRIANGLES, 3);
    if (depths)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void drawWorld(Frame& frame)
{
    frame.drawSolids(frame.plan.main.list, frame.mainBatches);
    drawSky(frame);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    drawOpenSea(frame);
    drawWater(frame);
    drawBlobs(frame);
    drawParticles(frame);
    drawOverlays(frame);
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
           (samples == 0 || gpu.resolved.resize(size.x, size.y));
}

void drawShadowPass(Frame& frame)
{
    const int side = frame.plan.quality.shadowMapSide;
    bindTexture(TextureUnit::ShadowMap, 0);
    frame.gpu.shadowMap.begin();
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_CLAMP); // what lies between the sun and a cascade still casts into it
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.2F, 2);
    for (std::size_t cascade = 0; cascade < frame.plan.shadows.size(); ++cascade) {
        glViewport(static_cast<GLint>(cascade) * side, 0, side, side);
        frame.lookThrough(Pass::Shadow, frame.plan.shadows[cascade].view.toClip);
        frame.drawSolids(frame.plan.shadows[cascade].list, frame.shadowBatches[cascade]);
    }
    resetState();
}

void drawReflectionPass(Frame& frame)
{
    bindTexture(TextureUnit::Reflection, 0);
    bindTexture(TextureUnit::WaterTable, frame.gpu.chunks.waterTable().name());
    frame.gpu.reflection.begin();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_CLIP_DISTANCE0);
    glFrontFace(GL_CW); // a mirror turns every triangle over
    frame.lookThrough(Pass::Reflection, frame.plan.reflection.view.toClip);
    frame.drawSolids(frame.plan.reflection.list, frame.reflectionBatches);
    resetState();
}

void drawScenePass(Frame& frame)
{
    Resources& gpu = frame.gpu;
    gpu.picture.begin();
    glClearColor(frame.plan.air.haze.r, frame.plan.air.haze.g, frame.plan.air.haze.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    bindTexture(TextureUnit::ShadowMap, gpu.shadowMap.texture());
    bindTexture(TextureUnit::Reflection, gpu.reflection.texture());
    bindTexture(TextureUnit::Grain, gpu.grain.name());
    frame.lookThrough(Pass::Scene, frame.plan.viewpoint.toClip());
    if (frame.shot.settings.shown == scene::Shown::Scene)
        drawWorld(frame);
    else
        showTexture(frame, frame.shot.settings.shown);
    resetState();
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
