// Turns an Overlay into plain coloured triangles.
#pragma once

#include "game/scene/scene.h"
#include "game/scene/viewer/camera.h"
#include "game/scene/viewer/overlay.h"

namespace steading::scene {

struct OverlayVertex {
    glm::vec3 place{};
    Colour colour;
};
static_assert(sizeof(OverlayVertex) == 16);

constexpr Colour selectedColour = Colour::of(0xFFE08A);

/// One of `steps` points evenly round the unit circle.
[[nodiscard]] glm::vec2 onCircle(int step, int steps);

/// Triangles draped over the land, for all of the overlay that is in view but the outlines and the tool's marks.
/// `pixel` is the width of one pixel at a distance of one cell.
[[nodiscard]] std::vector<OverlayVertex> overlayTriangles(const Scene& scene, const Overlay& overlay,
                                                          const Viewpoint& viewpoint, float pixel);

/// Likewise for the tool's marks, but for the models of its ghosts.
[[nodiscard]] std::vector<OverlayVertex> toolTriangles(const Scene& scene, const ToolMarks& marks,
                                                       const Viewpoint& viewpoint, float pixel);

/// The model of a ghost where it would stand, unless its kind has none.
[[nodiscard]] std::optional<Instance> ghostInstance(const Scene& scene, const Ghost& ghost);

} // namespace steading::scene
