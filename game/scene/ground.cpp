#include "game/scene/ground.h"

#include <glm/common.hpp>

namespace steading::scene {

float GroundShape::heightAt(glm::vec2 place) const
{
    const glm::vec2 inside = glm::clamp(place, 0.0F, float{chunkSide});
    const glm::ivec2 cell = glm::min(glm::ivec2(inside), chunkSide - 1);
    const glm::vec2 share = inside - glm::vec2(cell);
    const auto along = [&](int z) { return glm::mix(at(cell.x, z).height, at(cell.x + 1, z).height, share.x); };
    return glm::mix(along(cell.y), along(cell.y + 1), share.y);
}

} // namespace steading::scene
