// Bridges: one smooth span where they follow a curve, and otherwise cell by cell; and where people walk on them.
#pragma once

#include "game/scene_builder/scene_context.h"

#include <optional>

namespace steading::scene_builder {

void addBridges(const SceneContext& context, Area chunk);

/// The height of the water at a cell, in cells.
float waterUnder(const World& world, Cell cell);

/// Where someone at a place is drawn if that is on a bridge or its ramp: on the deck, and between the rails.
std::optional<glm::vec3> placeOnBridge(const SceneContext& context, glm::vec2 place);

} // namespace steading::scene_builder
