#include "game/scene/models/occlusion.h"

#include "game/scene/ground.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene {
namespace {

/// The model seen from above: the height of its highest surface over each square. Tracing rays would be truer, but
/// this is near enough, and a hundred times faster.
class HeightField {
public:
    HeightField(const Mesh& mesh, const Box& bounds)
        : m_low(bounds.low), m_size(glm::max(bounds.high - bounds.low, 0.01F))
    {
        const float spacing = std::min(m_size.x, m_size.z) / side;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[first + n]].place(); };
            if (mesh.vertices[mesh.indices[first]].facing().y > 0.2F)
                cover(corner(0), corner(1) - corner(0), corner(2) - corner(0), spacing);
        }
    }

    [[nodiscard]] float over(glm::vec3 point) const
    {
        const auto square = squareOf(point);
        return square ? m_heights[*square] : 0;
    }

private:
    static constexpr int side = 32;

    [[nodiscard]] std::optional<std::size_t> squareOf(glm::vec3 point) const
    {
        const glm::ivec3 square(glm::floor((point - m_low) / m_size * float{side}));
        if (std::min(square.x, square.z) < 0 || std::max(square.x, square.z) >= side)
            return std::nullopt;
        return offsetIn(side, square.x, square.z);
    }

    void cover(glm::vec3 corner, glm::vec3 edgeA, glm::vec3 edgeB, float spacing)
    {
        const float longest = std::max(glm::length(edgeA), glm::length(edgeB));
        const int steps = std::clamp(static_cast<int>(longest / spacing * 1.3F), 1, 48);
        for (int a = 0; a <= steps; ++a) {
            for (int b = 0; a + b <= steps; ++b) {
                const glm::vec3 offset = edgeA * static_cast<float>(a) + edgeB * static_cast<float>(b);
                const glm::vec3 point = corner + offset / static_cast<float>(steps);
                if (const auto square = squareOf(point))
                    m_heights[*square] = std::max(m_heights[*square], point.y);
            }
        }
    }

    glm::vec3 m_low;
    glm::vec3 m_size;
    std::array<float, std::size_t{side} * side> m_heights{};
};

float skySeen(const Vertex& vertex, const HeightField& heights, float reach)
{
    constexpr std::array<glm::vec3, 5> around{{{0, 0, 0}, {0.6F, 0, 0}, {-0.6F, 0, 0}, {0, 0, 0.6F}, {0, 0, -0.6F}}};
    const glm::vec3 normal = vertex.facing();
    const glm::vec3 outside = vertex.place() + normal * reach;
    float hidden = 0;
    for (const glm::vec3& offset : around) {
        const glm::vec3 probe = outside + (offset - normal * glm::dot(offset, normal)) * reach;
        // Close cover hides the most: the top of a wall is darker than its middle.
        if (const float gap = heights.over(probe) - probe.y; gap > 0)
            hidden += 0.3F + 0.7F * std::exp(-gap / (6 * reach));
    }
    const float nearGround = (1 - glm::smoothstep(0.0F, 3 * reach, vertex.place().y)) * (1 - std::abs(normal.y));
    return (1 - 0.62F * hidden / around.size()) * (1 - 0.35F * nearGround);
}

} // namespace

void bakeOcclusion(Mesh& mesh)
{
    Box bounds;
    for (const Vertex& vertex : mesh.vertices)
        bounds.include(vertex.place());
    if (bounds.empty())
        return;
    const HeightField heights(mesh, bounds);
    const float reach = std::clamp(glm::distance(bounds.low, bounds.high) / 40, 0.03F, 0.17F);
    for (Vertex& vertex : mesh.vertices)
        vertex.light = static_cast<std::uint8_t>(255 * skySeen(vertex, heights, reach));
}

} // namespace steading::scene
