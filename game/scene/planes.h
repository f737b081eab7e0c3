// The arithmetic of a Frustum, side by side, so that a test can also say by how much it was passed or failed.
#pragma once

#include "game/scene/geometry.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace steading::scene {

enum class Side : std::uint8_t { Left, Right, Bottom, Top, Far, Near };

/// In the order of Side, facing inwards. An open end has no normal.
using Planes = std::array<glm::vec4, 6>;

[[nodiscard]] Planes planesOf(const glm::mat4& toClip, Frustum::NearEnd nearEnd = Frustum::NearEnd::Closed);

/// How a shape lies to one plane, in cells.
struct Clearance {
    float inside = 0; ///< of its middle, at the best place on its sweep; negative outside
    float reach = 0;  ///< from its middle towards the plane

    [[nodiscard]] bool touches() const { return inside >= -reach; }
};

[[nodiscard]] inline Clearance clearanceOf(const glm::vec4& plane, const Sphere& sphere, glm::vec3 sweep)
{
    const glm::vec3 normal(plane);
    return {glm::dot(normal, sphere.centre) + plane.w + std::max(glm::dot(normal, sweep), 0.0F), sphere.radius};
}

[[nodiscard]] inline Clearance clearanceOf(const glm::vec4& plane, const Box& box, glm::vec3 sweep)
{
    const glm::vec3 centre = box.centre();
    return clearanceOf(plane, Sphere{centre, glm::dot(glm::abs(glm::vec3(plane)), box.high - centre)}, sweep);
}

struct SideClearance {
    Side side = Side::Left;
    Clearance clearance{std::numeric_limits<float>::max()};
};

/// The side that a shape is furthest outside, or else nearest to leaving by.
template <class Bounds>
[[nodiscard]] SideClearance closestSide(const Planes& planes, const Bounds& bounds, glm::vec3 sweep = {})
{
    SideClearance closest;
    for (std::size_t side = 0; side < planes.size(); ++side) {
        const Clearance clearance = clearanceOf(planes[side], bounds, sweep);
        const bool open = glm::vec3(planes[side]) == glm::vec3(0);
        if (!open && clearance.inside + clearance.reach < closest.clearance.inside + closest.clearance.reach)
            closest = {static_cast<Side>(side), clearance};
    }
    return closest;
}

} // namespace steading::scene
