// The only texture that is not the world's own: a tiling square of fine detail for the land and the ripples.
#pragma once

#include "game/render/gpu/objects.h"

namespace steading::render {

/// How many cells it covers before it repeats.
constexpr int grainCells = 32;

/// Red is fine noise, green the facets that a chisel would leave, blue cobbles, and alpha broad noise.
[[nodiscard]] Texture makeGrain();

} // namespace steading::render
