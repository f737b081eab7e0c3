// The shapes that culling and picking test against each other.
// Scene space is measured in cells: x runs east, y up and z south, so cell (x, y) lies under (x, *, y).
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <limits>
#include <optional>

namespace steading::scene {

struct Sphere {
    glm::vec3 centre{};
    float radius = 0;
};

/// An axis-aligned box, which starts empty.
struct Box {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] glm::vec3 centre() const { return (low + high) * 0.5F; }
    void include(glm::vec3 point);
    void include(const Sphere& sphere);
    void include(const Box& box);
};

struct Ray {
    glm::vec3 origin{};
    glm::vec3 direction{};

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + direction * distance; }
};

/// A convex volume between planes that face inwards. Its tests never reject anything that reaches inside.
class Frustum {
public:
    /// Shadow casters between the sun and the near plane still cast, so the sun's volume has that end open.
    enum class NearEnd { Closed, Open };

    Frustum() = default;
    explicit Frustum(const glm::mat4& toClip, NearEnd nearEnd = NearEnd::Closed);

    /// Anywhere on its way, if it is swept along a line.
    [[nodiscard]] bool touches(const Sphere& sphere, glm::vec3 sweep = {}) const;
    [[nodiscard]] bool touches(const Box& box, glm::vec3 sweep = {}) const;

private:
    std::array<glm::vec4, 6> m_planes{};
};

/// The corners of the volume that a matrix maps to clip space. Bits 0, 1 and 2 of the index mean right, top and far.
[[nodiscard]] std::array<glm::vec3, 8> cornersOf(const glm::mat4& toClip);
[[nodiscard]] std::array<glm::vec3, 8> cornersOf(const Box& box);

[[nodiscard]] float distanceTo(const Box& box, glm::vec3 point);

/// How far along the ray it first meets the shape.
[[nodiscard]] std::optional<float> hit(const Ray& ray, const Box& box);
[[nodiscard]] std::optional<float> hit(const Ray& ray, const std::array<glm::vec3, 3>& triangle);

/// Turns a model about the vertical, so that its front (+z) looks along (sin yaw, cos yaw).
[[nodiscard]] glm::vec3 turned(glm::vec3 point, float yaw);

} // namespace steading::scene
