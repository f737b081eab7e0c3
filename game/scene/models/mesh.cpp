#include "game/scene/models/mesh.h"

#include <algorithm>
#include <cmath>

namespace steading::scene {

void Vertex::setPlace(glm::vec3 place)
{
    const auto packed = [](float value) {
        return static_cast<std::int16_t>(std::lround(std::clamp(value / unit, -32767.0F, 32767.0F)));
    };
    position = {packed(place.x), packed(place.y), packed(place.z)};
}

void Vertex::setFacing(glm::vec3 direction)
{
    const auto packed = [](float value) {
        return static_cast<std::int8_t>(std::lround(std::clamp(value, -1.0F, 1.0F) * 127));
    };
    normal = {packed(direction.x), packed(direction.y), packed(direction.z)};
}

} // namespace steading::scene
