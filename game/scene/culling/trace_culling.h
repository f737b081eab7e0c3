// Puts one object to the tests of culling again, and writes down what they say.
#pragma once

#include "game/scene/culling/pass_view.h"
#include "game/scene/inspection/culling_trace.h"

#include <span>

namespace steading::scene {

/// The views are those that were culled from `viewpoint`, with those of one pass together.
[[nodiscard]] CullingTrace traceCulling(const Scene& scene, EntityRef entity, const Viewpoint& viewpoint,
                                        std::span<const PassView> views, const DrawSettings& settings);

} // namespace steading::scene
