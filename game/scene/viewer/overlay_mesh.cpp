#include "game/scene/viewer/overlay_mesh.h"

#include "game/scene/models/model_library.h"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace steading::scene {
namespace {

/// High enough to clear the land between two corners.
constexpr float lift = 0.05F;

Colour faded(Colour colour, std::uint8_t alpha)
{
    colour.alpha = alpha;
    return colour;
}

glm::vec2 lowCorner(Area area)
{
    return {area.min.x, area.min.y};
}

glm::vec2 highCorner(Area area)
{
    return {area.max.x + 1, area.max.y + 1};
}

class OverlayMesher {
public:
    OverlayMesher(const Scene& scene, const Viewpoint& viewpoint, float pixel)
        : m_scene(scene), m_frustum(viewpoint.toClip()),
          m_pixel(pixel * glm::distance(viewpoint.eye, viewpoint.target)),
          m_stride(std::max(1, static_cast<int>(m_pixel * 12)))
    {
    }

    std::vector<OverlayVertex> take() { return std::move(m_triangles); }

    void fill(Area area, Colour colour)
    {
        const Area part = area.within({{0, 0}, Cell::at(m_scene.mapSide - 1, m_scene.mapSide - 1)});
        for (int y = part.min.y; y <= part.max.y; y += m_stride) {
            for (int x = part.min.x; x <= part.max.x; x += m_stride) {
                const glm::vec2 low(x, y);
                const glm::vec2 high = glm::min(low + static_cast<float>(m_stride), highCorner(part));
                quad({low, {low.x, high.y}, high, {high.x, low.y}}, colour);
            }
        }
    }

    void line(glm::vec2 from, glm::vec2 to, Colour colour, float width)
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

    void border(Area area, Colour colour)
    {
        constexpr float width = 0.12F;
        const glm::vec2 low = lowCorner(area);
        const glm::vec2 high = highCorner(area);
        line(low, {high.x, low.y}, colour, width);
        line({high.x, low.y}, high, colour, width);
        line(high, {low.x, high.y}, colour, width);
        line({low.x, high.y}, low, colour, width);
    }

    void border(const Footprint& footprint, Colour colour)
    {
        const std::array<glm::vec2, 4> corners = cornersOf(footprint);
        for (std::size_t side = 0; side < corners.size(); ++side)
            line(corners[side], corners[(side + 1) % corners.size()], colour, 0.12F);
    }

    void circle(const GroundCircle& circle)
    {
        const int steps = std::clamp(static_cast<int>(circle.radius * 6), 20, 240);
        for (int step = 0; step < steps; ++step) {
            line(circle.centre + onCircle(step, steps) * circle.radius,
                 circle.centre + onCircle(step + 1, steps) * circle.radius, circle.colour, 0.14F);
        }
    }

    void ghost(const Ghost& ghost)
    {
        const Colour colour = ghost.refused ? refusedColour : allowedColour;
        const glm::vec2 low = lowCorner(ghost.area);
        const glm::vec2 high = highCorner(ghost.area);
        fill(ghost.area, faded(colour, 80));
        border(ghost.area, colour);
        if (ghost.refused) {
            line(low, high, colour, 0.2F);
            line({low.x, high.y}, {high.x, low.y}, colour, 0.2F);
        }
        if (ghost.workRadius > 0)
            circle({middleOf(ghost.area), ghost.workRadius, faded(selectedColour, 220)});
        if (ghost.entrance) {
            const glm::vec2 door = middleOf({*ghost.entrance, *ghost.entrance});
            const glm::vec2 inwards = glm::clamp(door, low, high) - door;
            const glm::vec2 side(-inwards.y, inwards.x);
            quad({door + inwards * 0.9F, door - inwards + side, door - inwards * 0.4F, door - inwards - side},
                 selectedColour);
        }
    }

private:
    void quad(const std::array<glm::vec2, 4>& corners, Colour colour)
    {
        const auto draped = [&](glm::vec2 place) {
            return glm::vec3(place.x, m_scene.surfaceAt(place) + lift, place.y);
        };
        const glm::vec3 first = draped(corners[0]);
        if (!m_frustum.touches(Sphere{first, 4 * static_cast<float>(m_stride)}))
            return;
        const glm::vec3 opposite = draped(corners[2]);
        for (const glm::vec3& place : {first, draped(corners[1]), opposite, first, opposite, draped(corners[3])})
            m_triangles.push_back({place, colour});
    }

    const Scene& m_scene;
    Frustum m_frustum;
    float m_pixel; ///< in cells, at the middle of the picture
    int m_stride;  ///< from afar, fewer and larger pieces will do
    std::vector<OverlayVertex> m_triangles;
};

} // namespace

glm::vec2 onCircle(int step, int steps)
{
    const float angle = glm::two_pi<float>() * static_cast<float>(step) / static_cast<float>(steps);
    return {std::cos(angle), std::sin(angle)};
}

std::vector<OverlayVertex> overlayTriangles(const Scene& scene, const Overlay& overlay, const Viewpoint& viewpoint,
                                            float pixel)
{
    OverlayMesher mesher(scene, viewpoint, pixel);
    for (const TintedArea& area : overlay.areas) {
        if (area.fill.alpha > 0)
            mesher.fill(area.area, area.fill);
        if (area.border)
            mesher.border(area.area, *area.border);
    }
    for (const GroundLine& line : overlay.lines) {
        for (std::size_t i = 1; i < line.points.size(); ++i)
            mesher.line(line.points[i - 1], line.points[i], line.colour, line.width);
    }
    for (const GroundCircle& circle : overlay.circles)
        mesher.circle(circle);
    if (overlay.selected.kind == EntityKind::Building) {
        for (const Chunk& chunk : scene.chunksInSight()) {
            const auto& plots = chunk.scenery->plots;
            if (const auto plot = std::ranges::find(plots, overlay.selected, &Plot::owner); plot != plots.end())
                mesher.border(plot->footprint, faded(selectedColour, 200));
        }
    }
    if (overlay.ghost)
        mesher.ghost(*overlay.ghost);
    return mesher.take();
}

std::optional<Instance> ghostInstance(const Scene& scene, const Ghost& ghost)
{
    const auto model = scene.models->find(ghost.key);
    if (!model || (*scene.models)[*model].footprint.x == 0)
        return std::nullopt;
    return standOn(*scene.models, *model, Footprint::over(ghost.area, Angle(ghost.quarterTurns * Angle::right)),
                   scene.surfaceAt(middleOf(ghost.area)));
}

} // namespace steading::scene
