// Lays the samples of a picture over the map.
#pragma once

#include "game/base/containers/grid.h"

#include <cstdint>

namespace steading {

/// Heights in any unit, in the proportions of their picture, and no more of them to a side than the map has corners.
using Heightmap = Grid<std::int64_t>;

/// What lies beside a picture that is not square.
enum class Margin : std::uint8_t { Mirrored, Sunken };

/// By corner, from 0 to `unit`. The picture's longer side spans the map, and the other is centred.
Grid<int> reliefOfPicture(const Heightmap& picture, int side, Margin margin);

} // namespace steading
