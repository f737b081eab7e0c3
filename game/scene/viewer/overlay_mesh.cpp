#include "game/scene/viewer/overlay_mesh.h"

#include "game/scene/models/model_library.h"
#include "game/scene/viewer/draper.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene {
namespace {

Colour faded(Colour colour, std::uint8_t alpha)
{
    colour.alpha = alpha;
    return colour;
}

template <class Marks>
void drapeShapes(Draper& draper, const Marks& marks)
{
    for (const TintedArea& area : marks.areas)
        draper.add(area);
    for (const GroundLine& line : marks.lines)
        draper.add(line);
    for (const GroundCircle& circle : marks.circles)
        draper.add(circle);
}

/// An arrow into the middle of the front, on the cell from which it is entered.
void drapeDoor(Draper& draper, const Footprint& footprint, Cell entrance)
{
    draper.add(TintedArea{{entrance, entrance}, faded(selectedColour, 70)});
    const auto at = [&](float aside, float out) {
        return placeOn(footprint, {aside, static_cast<float>(footprint.size.y) / 2 + out});
    };
    draper.quad({at(0, 0.1F), at(-0.6F, 1.15F), at(0, 0.8F), at(0.6F, 1.15F)}, selectedColour);
}

void drapeGhost(Draper& draper, const Ghost& ghost)
{
    draper.fill(ghost.footprint, faded(ghost.colour, 80));
    draper.border(ghost.footprint, ghost.colour);
    if (ghost.refused) {
        const std::array<glm::vec2, 4> corners = cornersOf(ghost.footprint);
        draper.line(corners[0], corners[2], ghost.colour, 0.2F);
        draper.line(corners[1], corners[3], ghost.colour, 0.2F);
    }
    if (ghost.workRadius > 0)
        draper.add(GroundCircle{placeOf(ghost.footprint.middle), ghost.workRadius, faded(selectedColour, 220)});
    if (ghost.entrance)
        drapeDoor(draper, ghost.footprint, *ghost.entrance);
}

} // namespace

glm::vec2 onCircle(int step, int steps)
{
    const float angle = glm::two_pi<float>() * static_cast<float>(step) / static_cast<float>(steps);
    return {std::cos(angle), std::sin(angle)};
}

std::vector<OverlayVertex> overlayTriangles(const Scene& scene, const Overlay& overlay, const Viewpoint& viewpoint,
                                            float pixel)
{
    Draper draper(scene, viewpoint, pixel);
    drapeShapes(draper, overlay);
    if (overlay.selected.kind == EntityKind::Building) {
        for (const Chunk& chunk : scene.chunksInSight()) {
            const auto& plots = chunk.scenery->plots;
            if (const auto plot = std::ranges::find(plots, overlay.selected, &Plot::owner); plot != plots.end())
                draper.border(plot->footprint, faded(selectedColour, 200));
        }
    }
    return draper.take();
}

std::vector<OverlayVertex> toolTriangles(const Scene& scene, const ToolMarks& marks, const Viewpoint& viewpoint,
                                         float pixel)
{
    Draper draper(scene, viewpoint, pixel);
    for (const Ghost& ghost : marks.ghosts)
        drapeGhost(draper, ghost);
    drapeShapes(draper, marks);
    return draper.take();
}

std::optional<Instance> ghostInstance(const Scene& scene, const Ghost& ghost)
{
    const auto model = scene.models->find(ghost.key);
    if (!model || (*scene.models)[*model].footprint.x == 0)
        return std::nullopt;
    return standOn(*scene.models, *model, ghost.footprint, scene.surfaceAt(placeOf(ghost.footprint.middle)));
}

} // namespace steading::scene
