#include "game/scene/geometry.h"

#include "game/scene/planes.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene {

void Box::include(glm::vec3 point)
{
    low = glm::min(low, point);
    high = glm::max(high, point);
}

void Box::include(const Sphere& sphere)
{
    include(sphere.centre - sphere.radius);
    include(sphere.centre + sphere.radius);
}

void Box::include(const Box& box)
{
    low = glm::min(low, box.low);
    high = glm::max(high, box.high);
}

Planes planesOf(const glm::mat4& toClip, Frustum::NearEnd nearEnd)
{
    const glm::mat4 rows = glm::transpose(toClip);
    Planes planes{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                  rows[3] - rows[1], rows[3] - rows[2], rows[3] + rows[2]};
    for (glm::vec4& plane : planes) {
        plane /= glm::length(glm::vec3(plane));
    }
    if (nearEnd == Frustum::NearEnd::Open) {
        planes.back() = {0, 0, 0, 1};
    }
    return planes;
}

Frustum::Frustum(const glm::mat4& toClip, NearEnd nearEnd) : m_planes(planesOf(toClip, nearEnd)) {}

bool Frustum::touches(const Sphere& sphere, glm::vec3 sweep) const
{
    return std::ranges::all_of(m_planes,
                               [&](const glm::vec4& plane) { return clearanceOf(plane, sphere, sweep).touches(); });
}

bool Frustum::touches(const Box& box, glm::vec3 sweep) const
{
    return std::ranges::all_of(m_planes,
                               [&](const glm::vec4& plane) { return clearanceOf(plane, box, sweep).touches(); });
}

std::array<glm::vec3, 8> cornersOf(const Box& box)
{
    std::array<glm::vec3, 8> corners{};
    for (unsigned index = 0; index < corners.size(); ++index) {
        corners[index] = {(index & 1U) != 0 ? box.high.x : box.low.x, (index & 2U) != 0 ? box.high.y : box.low.y,
                          (index & 4U) != 0 ? box.high.z : box.low.z};
    }
    return corners;
}

std::array<glm::vec3, 8> cornersOf(const glm::mat4& toClip)
{
    const glm::mat4 fromClip = glm::inverse(toClip);
    std::array<glm::vec3, 8> corners = cornersOf(Box{glm::vec3(-1), glm::vec3(1)});
    for (glm::vec3& corner : corners) {
        const glm::vec4 point = fromClip * glm::vec4(corner, 1);
        corner = glm::vec3(point) / point.w;
    }
    return corners;
}

float distanceTo(const Box& box, glm::vec3 point)
{
    return glm::distance(point, glm::clamp(point, box.low, box.high));
}

std::optional<float> hit(const Ray& ray, const Box& box)
{
    if (box.empty()) {
        return std::nullopt;
    }
    const glm::vec3 toLow = (box.low - ray.origin) / ray.direction;
    const glm::vec3 toHigh = (box.high - ray.origin) / ray.direction;
    const glm::vec3 enters = glm::min(toLow, toHigh);
    const glm::vec3 leaves = glm::max(toLow, toHigh);
    const float first = std::max({0.0F, enters.x, enters.y, enters.z});
    const float last = std::min({leaves.x, leaves.y, leaves.z});
    return first <= last ? std::optional(first) : std::nullopt;
}

std::optional<float> hit(const Ray& ray, const std::array<glm::vec3, 3>& triangle)
{
    const glm::vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    const float approach = glm::dot(normal, ray.direction);
    if (std::abs(approach) < 1e-9F) {
        return std::nullopt;
    }
    const float distance = glm::dot(normal, triangle[0] - ray.origin) / approach;
    const glm::vec3 point = ray.at(distance);
    const auto within = [&](glm::vec3 from, glm::vec3 to) {
        return glm::dot(glm::cross(to - from, point - from), normal) >= 0;
    };
    const bool inside =
        within(triangle[0], triangle[1]) && within(triangle[1], triangle[2]) && within(triangle[2], triangle[0]);
    return distance >= 0 && inside ? std::optional(distance) : std::nullopt;
}

glm::vec3 turned(glm::vec3 point, float yaw)
{
    const float sine = std::sin(yaw);
    const float cosine = std::cos(yaw);
    return {point.x * cosine + point.z * sine, point.y, point.z * cosine - point.x * sine};
}

} // namespace steading::scene
