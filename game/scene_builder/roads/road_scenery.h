// What stands on roads: the stakes of roadworks, bridges and portals.
#pragma once

#include "game/scene_builder/scene_context.h"

namespace steading::scene_builder {

/// For the chunk at `origin`, which must be on the map.
void addRoadScenery(const SceneContext& context, Cell origin);

} // namespace steading::scene_builder
