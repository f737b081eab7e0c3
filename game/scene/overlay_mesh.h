// Turns an Overlay, and the developer's view of culling, into plain coloured geometry.
#pragma once

#include "game/scene/culling/culling.h"
#include "game/scene/overlay.h"

#include <span>

namespace steading::scene {

struct OverlayVertex {
    glm::vec3 place{};
    Colour colour;
};
static_assert(sizeof(OverlayVertex) == 16);

constexpr Colour allowedColour = Colour::of(0x9FE3A6);
constexpr Colour refusedColour = Colour::of(0xF2543F);
constexpr Colour selectedColour = Colour::of(0xFFE08A);

/// Triangles draped over the land, for all of the overlay that is in view but the outlines and the ghost's model.
/// `pixel` is the width of one pixel at a distance of one cell.
[[nodiscard]] std::vector<OverlayVertex> overlayTriangles(const Scene& scene, const Overlay& overlay,
                                                          const Viewpoint& viewpoint, float pixel);

/// The model of a ghost where it would stand, unless its kind has none.
[[nodiscard]] std::optional<Instance> ghostInstance(const Scene& scene, const Ghost& ghost);

/// Pairs of ends: the edges of a view's volume, in its pass's colour.
void addFrustumLines(std::vector<OverlayVertex>& lines, const PassView& view);
/// Pairs of ends: the box of each tile in the list, and a ring round the sphere of each instance.
void addBoundsLines(std::vector<OverlayVertex>& lines, const Scene& scene, const DrawList& list);

} // namespace steading::scene
