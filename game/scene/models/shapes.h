// The faces of each shape in the kit, in the shape's own space.
#pragma once

#include "game/scene/models/part.h"

namespace steading::scene {

/// A convex polygon, anticlockwise from outside. It may be a little bent.
struct Face {
    std::vector<glm::vec3> corners;
    bool isEnd = false; ///< takes the part's `ends` paint
    float shade = 1;
};

/// Coarser levels have fewer sides, courses and tiles. The seed decides how a rough shape strays.
[[nodiscard]] std::vector<Face> facesOf(const Part& part, std::size_t level, std::uint64_t seed);

} // namespace steading::scene
