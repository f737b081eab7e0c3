#include "game/render/inspection/inspect_pass.h"

#include "game/render/inspection/draw_marker.h"
#include "game/render/passes/passes.h"

#include <algorithm>
#include <array>

namespace steading::render {
namespace {

/// A pixel's byte picks its tint: the low bits are its place in the legend, and the high ones its Highlight.
constexpr std::size_t mostLegendEntries = 16;
constexpr std::array<std::uint8_t, 3> highlightOpacities{0, 90, 215};
using Tints = std::array<glm::vec4, mostLegendEntries * highlightOpacities.size()>;

glm::vec4 premultiplied(scene::Colour colour)
{
    return glm::vec4(colour.red, colour.green, colour.blue, 255) * (static_cast<float>(colour.alpha) / (255 * 255));
}

Tints tintsOf(std::span<const scene::LegendEntry> legend)
{
    Tints tints{};
    for (std::size_t index = 0; index < tints.size(); ++index) {
        scene::Colour highlight = scene::highlightColour;
        highlight.alpha = highlightOpacities.at(index / mostLegendEntries);
        const glm::vec4 over = premultiplied(highlight);
        const std::size_t entry = index % mostLegendEntries;
        const glm::vec4 under = entry < legend.size() ? premultiplied(legend[entry].colour) : glm::vec4(0);
        tints.at(index) = over + under * (1 - over.a);
    }
    return tints;
}

void bindUnfiltered(TextureUnit unit, const Texture& texture)
{
    bindTexture(unit, texture.name());
    sampleSmoothly();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

/// Each pixel's place among the tints.
std::vector<std::uint8_t> tintPlacesOf(PixelMarks marks, const RenderTarget& target)
{
    std::vector<std::uint8_t> places = std::move(marks.shading);
    places.resize(static_cast<std::size_t>(target.width()) * static_cast<std::size_t>(target.height()));
    for (std::size_t pixel = 0; pixel < marks.highlight.size(); ++pixel)
        places[pixel] += static_cast<std::uint8_t>(marks.highlight[pixel] * mostLegendEntries);
    return places;
}

void showTinted(Frame& frame, const RenderTarget& target, const std::vector<std::uint8_t>& places, const Tints& tints)
{
    const Texture placeTexture;
    bindUnfiltered(TextureUnit::TintPlaces, placeTexture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, target.width(), target.height(), 0, GL_RED_INTEGER, GL_UNSIGNED_BYTE,
                 places.data());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    const Texture tintTexture;
    bindUnfiltered(TextureUnit::Tints, tintTexture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, std::tuple_size_v<Tints>, 1, 0, GL_RGBA, GL_FLOAT, tints.data());
    bindTexture(TextureUnit::Reflection, target.texture());

    frame.gpu.picture.begin();
    glDisable(GL_DEPTH_TEST);
    frame.use(frame.gpu.programs.inspect);
    frame.gpu.programs.inspect.setRelief(target.hasColour() ? 0 : 1);
    glBindVertexArray(frame.gpu.emptyArray.name());
    DrawCall{.vertices = 3}.issue();
    resetState();
}

PixelMarks drawAgain(Frame& frame, const scene::Inspection& inspection, RenderTarget& target)
{
    const PassSteps& steps = stepsOf(inspection.pass);
    target.begin();
    clearTarget(frame, steps);
    DrawMarker marker(inspection, target);
    frame.setHandler(&marker);
    steps.draw(frame);
    frame.setHandler(nullptr);
    return marker.take();
}

} // namespace

void inspectPass(Frame& frame)
{
    const scene::Inspection& inspection = frame.shot.settings.inspection;
    RenderTarget& target = frame.gpu.inspected;
    frame.stopCounting();
    PixelMarks marks = drawAgain(frame, inspection, target);
    frame.stats.shading = scene::sortMarks(inspection.shading, marks.shading);
    frame.stats.lastDrawFound = !marks.highlight.empty();
    showTinted(frame, target, tintPlacesOf(std::move(marks), target), tintsOf(frame.stats.shading.legend));

    // The picture still has its depths, so the selection and the frusta can lie over the colours.
    if (inspection.pass == scene::Pass::Scene && inspection.shading != scene::Shading::Lit && !inspection.lastDraw) {
        glClear(GL_STENCIL_BUFFER_BIT);
        beginBlending();
        drawOverlays(frame);
        resetState();
    }
}

} // namespace steading::render
