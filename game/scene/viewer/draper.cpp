#include "game/scene/viewer/draper.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene {

Draper::Draper(const Scene& scene, const Viewpoint& viewpoint, float pixel)
    : m_scene(scene), m_frustum(viewpoint.toClip()), m_pixel(pixel * glm::distance(viewpoint.eye, viewpoint.target)),
      m_stride(std::max(1, static_cast<int>(m_pixel * 12)))
{
}

void Draper::add(const TintedArea& area)
{
    if (area.fill.alpha > 0)
        fill(area.area, area.fill);
    if (area.border)
        border(Footprint::over(area.area), *area.border);
}

void Draper::add(const GroundLine& path)
{
    for (std::size_t i = 1; i < path.points.size(); ++i)
        line(path.points[i - 1], path.points[i], path.colour, path.width);
}

void Draper::add(const GroundCircle& circle)
{
    const int steps = std::clamp(static_cast<int>(circle.radius * 6), 20, 240);
    for (int step = 0; step < steps; ++step) {
        line(circle.centre + onCircle(step, steps) * circle.radius,
             circle.centre + onCircle(step + 1, steps) * circle.radius, circle.colour, 0.14F);
    }
}

void Draper::fill(Area area, Colour colour)
{
    const Area part = area.within({{0, 0}, Cell::at(m_scene.mapSide - 1, m_scene.mapSide - 1)});
    for (int y = part.min.y; y <= part.max.y; y += m_stride) {
        for (int x = part.min.x; x <= part.max.x; x += m_stride) {
            const glm::vec2 low(x, y);
            const glm::vec2 high = glm::min(low + static_cast<float>(m_stride), {part.max.x + 1, part.max.y + 1});
            quad({low, {low.x, high.y}, high, {high.x, low.y}}, colour);
        }
    }
}

void Draper::fill(const Footprint& footprint, Colour colour)
{
    const glm::vec2 size(footprint.size.x, footprint.size.y);
    const auto at = [&](int x, int y) { return placeOn(footprint, glm::min(glm::vec2(x, y), size) - size / 2.0F); };
    for (int y = 0; y < footprint.size.y; y += m_stride)
        for (int x = 0; x < footprint.size.x; x += m_stride)
            quad({at(x, y), at(x, y + m_stride), at(x + m_stride, y + m_stride), at(x + m_stride, y)}, colour);
}

void Draper::border(const Footprint& footprint, Colour colour)
{
    const std::array<glm::vec2, 4> corners = cornersOf(footprint);
    for (std::size_t side = 0; side < corners.size(); ++side)
        line(corners[side], corners[(side + 1) % corners.size()], colour, 0.12F);
}

void Draper::line(glm::vec2 from, glm::vec2 to, Colour colour, float width)
{
    const float length = glm::distance(from, to);
    if (length <= 0)
        return;
    const glm::vec2 along = (to - from) / length;
    const glm::vec2 side = glm::vec2(-along.y, along.x) * std::max(width / 2, m_pixel);
    const int pieces = static_cast<int>(std::ceil(length / static_cast<float>(m_stride)));
    const glm::vec2 piece = (to - from) / static_cast<float>(pieces);
    for (int i = 0; i < pieces; ++i, from += piece)
        quad({from - side, from + side, from + piece + side, from + piece - side}, colour);
}

void Draper::quad(const std::array<glm::vec2, 4>& corners, Colour colour)
{
    // High enough to clear the land between two corners.
    constexpr float lift = 0.05F;
    const auto draped = [&](glm::vec2 place) { return glm::vec3(place.x, m_scene.surfaceAt(place) + lift, place.y); };
    const glm::vec3 first = draped(corners[0]);
    if (!m_frustum.touches(Sphere{first, 4 * static_cast<float>(m_stride)}))
        return;
    const glm::vec3 opposite = draped(corners[2]);
    for (const glm::vec3& place : {first, draped(corners[1]), opposite, first, opposite, draped(corners[3])})
        m_triangles.push_back({place, colour});
}

} // namespace steading::scene
