#include "game/scene/ground.h"

#include <glm/common.hpp>

#include <bit>

namespace steading::scene {

void GroundShape::measure(Cell origin)
{
    land = {};
    water = {};
    const glm::vec3 low(origin.x, waterLevel, origin.y);
    const glm::vec3 high = low + glm::vec3(chunkSide, 0, chunkSide);
    for (const GroundVertex& corner : corners) {
        const glm::vec3 place(origin.x + corner.x, corner.height, origin.y + corner.z);
        land.include(place);
        if (corner.height >= waterLevel)
            continue;
        // At a coarse level of detail, the water round one wet corner reaches as far as the next.
        const int step = 1 << std::countr_zero(static_cast<unsigned>(corner.x | corner.z | coarsestStep));
        water.include(glm::clamp(place - static_cast<float>(step), low, high));
        water.include(glm::clamp(place + static_cast<float>(step), low, high));
    }
    land.low.y -= skirtDepth + 1; // the shadow pass lowers it further
}

float GroundShape::heightAt(glm::vec2 place) const
{
    const glm::vec2 inside = glm::clamp(place, 0.0F, float{chunkSide});
    const glm::ivec2 cell = glm::min(glm::ivec2(inside), chunkSide - 1);
    const glm::vec2 share = inside - glm::vec2(cell);
    const auto along = [&](int z) { return glm::mix(at(cell.x, z).height, at(cell.x + 1, z).height, share.x); };
    return glm::mix(along(cell.y), along(cell.y + 1), share.y);
}

} // namespace steading::scene
