#include "game/scene_builder/roads/bridge_span.h"

#include "game/scene_builder/scene_context.h"
#include "game/world/queries.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace steading::scene_builder {
namespace {

Cell cellUnder(glm::vec2 place)
{
    return Cell::at(static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y)));
}

/// Close enough to find the shore by, and carried on at both ends to the far sides of their cells.
std::vector<glm::vec2> finePointsOf(const Curve& curve)
{
    constexpr int pieces = 4;
    constexpr float overrun = 0.49F;
    const auto wayAt = [&](Cell end) { return placeOf(nearestOn(curve, Point::centreOf(end)).along); };
    std::vector<glm::vec2> points{middleOf(curve.from) - wayAt(curve.from) * overrun};
    const auto runTo = [&](glm::vec2 end) {
        const glm::vec2 start = points.back();
        for (int piece = 1; piece <= pieces && start != end; ++piece)
            points.push_back(glm::mix(start, end, static_cast<float>(piece) / pieces));
    };
    for (const Point point : pointsOf(curve))
        runTo(placeOf(point));
    runTo(middleOf(curve.to) + wayAt(curve.to) * overrun);
    return points;
}

} // namespace

BridgeSpan::BridgeSpan(std::vector<glm::vec2> points) : m_points(std::move(points)), m_distances{0}
{
    for (std::size_t next = 1; next < m_points.size(); ++next)
        m_distances.push_back(m_distances.back() + glm::distance(m_points[next - 1], m_points[next]));
}

glm::vec2 BridgeSpan::placeAt(float distance) const
{
    if (distance < 0 || distance > length()) {
        const float end = std::clamp(distance, 0.0F, length());
        return placeAt(end) + glm::vec2(std::sin(yawAt(end)), std::cos(yawAt(end))) * (distance - end);
    }
    const auto after = std::ranges::lower_bound(m_distances.begin() + 1, m_distances.end() - 1, distance);
    const auto next = static_cast<std::size_t>(after - m_distances.begin());
    const float gap = std::max(m_distances[next] - m_distances[next - 1], 1e-4F);
    return glm::mix(m_points[next - 1], m_points[next], (distance - m_distances[next - 1]) / gap);
}

float BridgeSpan::yawAt(float distance) const
{
    const float middle = std::clamp(distance, 0.0F, length());
    const glm::vec2 chord = placeAt(std::min(middle + 1, length())) - placeAt(std::max(middle - 1, 0.0F));
    return std::atan2(chord.x, chord.y);
}

Cell BridgeSpan::cellAt(float distance) const
{
    const auto nearest = std::ranges::lower_bound(m_distances.begin(), m_distances.end() - 1, distance);
    return cellUnder(m_points[static_cast<std::size_t>(nearest - m_distances.begin())]);
}

std::vector<BridgeSpan> spansOf(const World& world, const Curve& curve)
{
    std::vector<BridgeSpan> spans;
    std::vector<glm::vec2> wet;
    const auto endSpan = [&] {
        if (wet.size() > 1)
            spans.emplace_back(wet);
        wet.clear();
    };
    for (const glm::vec2 place : finePointsOf(curve)) {
        if (isOverWater(world, place))
            wet.push_back(place);
        else
            endSpan();
    }
    endSpan();
    return spans;
}

bool isOverWater(const World& world, glm::vec2 place)
{
    const Cell cell = cellUnder(place);
    return onMap(world, cell) && isWater(world.rules->ground.cells[cell].terrain);
}

} // namespace steading::scene_builder
