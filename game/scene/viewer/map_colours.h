// The land's colours as a map shows them from above.
#pragma once

#include "game/scene/colour.h"
#include "game/scene/image.h"
#include "game/scene/scene.h"

namespace steading::scene {

constexpr Colour forestOnMap{58, 88, 56};

/// A pixel for each cell of the chunk: its ground, water and roads, without what stands there.
[[nodiscard]] Image landOnMap(const Chunk& chunk);

} // namespace steading::scene
