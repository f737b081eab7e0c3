// The developer's view of culling, as coloured lines.
#pragma once

#include "game/scene/culling/culling.h"
#include "game/scene/viewer/overlay_mesh.h"

namespace steading::scene {

/// Pairs of ends: the edges of a view's volume, in its pass's colour.
void addFrustumLines(std::vector<OverlayVertex>& lines, const PassView& view);

/// Pairs of ends: the box of each tile in the list, and a ring round the sphere of each instance.
void addBoundsLines(std::vector<OverlayVertex>& lines, const Scene& scene, const DrawList& list);

} // namespace steading::scene
