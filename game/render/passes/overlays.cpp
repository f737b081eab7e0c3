#include "game/render/passes/passes.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace steading::render {
namespace {

glm::vec4 shaderColour(scene::Colour colour, float opacity)
{
    return {glm::vec3(colour.red, colour.green, colour.blue) / 255.0F, opacity};
}

/// What a tree or a roof hides is drawn too, but more faintly.
void drawMarks(Frame& frame, GLenum mode, const std::vector<scene::OverlayVertex>& vertices, float whenHidden = 0.35F)
{
    constexpr std::array<Attribute, 2> attributes{{
        {3, GL_FLOAT, AttributeFormat::Float, offsetof(scene::OverlayVertex, place)},
        {4, GL_UNSIGNED_BYTE, AttributeFormat::Normalised, offsetof(scene::OverlayVertex, colour)},
    }};
    if (vertices.empty())
        return;
    frame.gpu.stream.fill(vertices, frame.uploads, GL_STREAM_DRAW);
    layOut(frame.gpu.overlayArray, frame.gpu.stream, sizeof(scene::OverlayVertex), attributes);
    const Program& program = frame.gpu.programs.overlay;
    frame.use(program);
    for (const bool hidden : {true, false}) {
        glDepthFunc(hidden ? GL_GREATER : GL_LEQUAL);
        program.setColour(glm::vec4(hidden ? whenHidden : 1.0F));
        frame.drawArrays(scene::DrawKind::Marks, mode, vertices.size());
    }
}

void drawAll(Frame& frame, const Batches& batches)
{
    for (const Batch& batch : batches)
        frame.drawBatch(frame.gpu.programs.silhouette, batch, scene::DrawKind::Silhouette);
}

/// Fills the depth or the stencil, and no colour.
void drawUnseen(Frame& frame, const Batches& batches)
{
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawAll(frame, batches);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void drawDoomed(Frame& frame)
{
    const Program& program = frame.gpu.programs.silhouette;
    program.setColour(shaderColour(frame.shot.overlay.tool.doomedColour, 0.6F));
    program.setRelief(0);
    program.setPixelOffset({0, 0});
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    drawAll(frame, frame.doomed);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

/// The scene's depth is given up, so that no tree hides them. Their own is laid first, so that only their nearest
/// surfaces show.
void drawGhosts(Frame& frame)
{
    if (frame.ghosts.empty())
        return;
    const Program& program = frame.gpu.programs.silhouette;
    program.setRelief(1);
    program.setPixelOffset({0, 0});
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    drawUnseen(frame, frame.ghosts);
    glDepthMask(GL_FALSE);
    for (std::size_t index = 0; index < frame.ghosts.size(); ++index) {
        program.setColour(shaderColour(frame.plan.ghosts[index].second, 0.85F));
        frame.drawBatch(program, frame.ghosts[index], scene::DrawKind::Silhouette);
    }
}

/// The shape is drawn a few pixels off in each direction. The stencil keeps any pixel from being drawn twice.
void drawOutline(Frame& frame, const Batches& batches, glm::vec4 colour, float width, GLint mark)
{
    constexpr int directions = 6;
    const Program& program = frame.gpu.programs.silhouette;
    program.setColour(colour);
    program.setRelief(0);
    program.setPixelOffset({0, 0});
    glStencilFunc(GL_NOTEQUAL, mark, 0xFF);
    drawUnseen(frame, batches);
    for (int direction = 0; direction < directions; ++direction) {
        const float angle = glm::two_pi<float>() * static_cast<float>(direction) / directions;
        program.setPixelOffset(glm::vec2(std::cos(angle), std::sin(angle)) * width);
        drawAll(frame, batches);
    }
}

} // namespace

void drawOverlays(Frame& frame)
{
    drawMarks(frame, GL_TRIANGLES, frame.plan.overlayTriangles);
    drawMarks(frame, GL_LINES, frame.plan.debugLines);

    frame.use(frame.gpu.programs.silhouette);
    glEnable(GL_CULL_FACE);
    drawDoomed(frame);
    glDisable(GL_CULL_FACE);
    drawMarks(frame, GL_TRIANGLES, frame.plan.toolTriangles, 0.8F);

    frame.use(frame.gpu.programs.silhouette);
    glEnable(GL_CULL_FACE);
    drawGhosts(frame);

    const float pixels = std::max(1.0F, static_cast<float>(frame.plan.size.y) / 800);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    // A row or a blueprint is plain enough by its size.
    if (frame.ghosts.size() == 1)
        drawOutline(frame, frame.ghosts, shaderColour(frame.plan.ghosts.front().second, 1), 1.5F * pixels, 3);
    drawOutline(frame, frame.hovered, {1, 1, 1, 0.55F}, 1.3F * pixels, 1);
    drawOutline(frame, frame.selected, shaderColour(scene::selectedColour, 1), 2.2F * pixels, 2);
}

} // namespace steading::render
