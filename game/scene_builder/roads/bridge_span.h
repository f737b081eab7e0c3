// The stretches of a curve that lie over water, measured along it, for setting out the pieces of a bridge.
#pragma once

#include "game/base/geometry/curve.h"
#include "game/world/world.h"

#include <glm/vec2.hpp>

#include <vector>

namespace steading::scene_builder {

class BridgeSpan {
public:
    /// From shore to shore. There are two at least, and no two running are the same.
    explicit BridgeSpan(std::vector<glm::vec2> points);

    [[nodiscard]] float length() const { return m_distances.back(); }
    /// Past either end, it runs straight on.
    [[nodiscard]] glm::vec2 placeAt(float distance) const;
    [[nodiscard]] float yawAt(float distance) const;
    /// The wet cell that a piece there belongs to.
    [[nodiscard]] Cell cellAt(float distance) const;

private:
    std::vector<glm::vec2> m_points;
    std::vector<float> m_distances;
};

std::vector<BridgeSpan> spansOf(const World& world, const Curve& curve);

/// False off the map.
bool isOverWater(const World& world, glm::vec2 place);

} // namespace steading::scene_builder
