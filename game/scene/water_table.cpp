#include "game/scene/water_table.h"

#include "game/scene/ground.h"

#include <algorithm>
#include <cmath>

namespace steading::scene {

std::pair<float, float> WaterTable::rangeUnder(const Box& box) const
{
    if (levels.cells.empty() || box.empty())
        return {seaLevel, seaLevel};
    const auto sample = [&](float place, float beyond) {
        const float index = std::floor((place - origin) / cellsPerSample) + beyond;
        return static_cast<int>(std::clamp(index, 0.0F, static_cast<float>(levels.width - 1)));
    };
    const Area samples{Cell::at(sample(box.low.x, 0), sample(box.low.z, 0)),
                       Cell::at(sample(box.high.x, 1), sample(box.high.z, 1))};
    std::pair range(levels[samples.min], levels[samples.min]);
    for (const Cell at : samples)
        range = {std::min(range.first, levels[at]), std::max(range.second, levels[at])};
    return range;
}

Box WaterTable::sunkForMirror(const Box& box) const
{
    const auto [lowest, highest] = rangeUnder(box);
    return {box.low - glm::vec3(0, 2 * highest, 0), box.high - glm::vec3(0, 2 * lowest, 0)};
}

} // namespace steading::scene
