#include "game/scene/ground.h"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>

namespace steading::scene {
namespace {

template <class Sample>
float betweenCorners(glm::vec2 place, const Sample& sample)
{
    const glm::vec2 inside = glm::clamp(place, 0.0F, float{chunkSide});
    const glm::ivec2 cell = glm::min(glm::ivec2(inside), chunkSide - 1);
    const glm::vec2 share = inside - glm::vec2(cell);
    const auto along = [&](int z) { return glm::mix(sample(cell.x, z), sample(cell.x + 1, z), share.x); };
    return glm::mix(along(cell.y), along(cell.y + 1), share.y);
}

} // namespace

void GroundShape::measure(Cell origin)
{
    land = {};
    water = {};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const GroundVertex& corner = corners[index];
        land.include(glm::vec3(origin.x + corner.x, corner.height, origin.y + corner.z));
        if (!isWet(index))
            continue;
        // At a coarse level of detail, the water round one wet corner reaches as far as the next.
        const int step = 1 << std::countr_zero(static_cast<unsigned>(corner.x | corner.z | coarsestStep));
        for (const Cell at : Area::around({corner.x, corner.z}, step).within({{0, 0}, {chunkSide, chunkSide}}))
            water.include(glm::vec3(origin.x + at.x, waterAt(offsetIn(side, at.x, at.y)).level, origin.y + at.y));
    }
    land.low.y -= skirtDepth + 1; // the shadow pass lowers it further
}

float GroundShape::heightAt(glm::vec2 place) const
{
    return betweenCorners(place, [&](int x, int z) { return at(x, z).height; });
}

float GroundShape::surfaceAt(glm::vec2 place) const
{
    const auto levelAt = [&](int x, int z) { return waters[offsetIn(side, x, z)].level; };
    return std::max(heightAt(place), waters.empty() ? seaLevel : betweenCorners(place, levelAt));
}

} // namespace steading::scene
