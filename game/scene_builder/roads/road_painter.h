// Paints how near each sample of a chunk's ground is to the centre line of a road. The shader cuts the edge from that,
// so it is crisp and smooth at any zoom, and costs no triangles.
#pragma once

#include "game/scene/ground.h"
#include "game/world/world.h"

namespace steading::scene_builder {

/// Cheap, and changes whenever the painting would.
std::uint64_t roadDigest(const World& world, Cell origin);

void paintRoads(const World& world, Cell origin, scene::GroundPaint& paint);

} // namespace steading::scene_builder
