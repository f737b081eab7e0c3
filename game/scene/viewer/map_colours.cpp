#include "game/scene/viewer/map_colours.h"

#include <glm/common.hpp>
#include <glm/ext/vector_uint3_sized.hpp>

#include <algorithm>

namespace steading::scene {
namespace {

glm::vec3 landColour(const GroundVertex& ground, const PaintSample& paint)
{
    constexpr glm::vec3 grass{122, 143, 82};
    constexpr glm::vec3 forest{forestOnMap.red, forestOnMap.green, forestOnMap.blue};
    constexpr glm::vec3 rock{146, 140, 128};
    constexpr glm::vec3 shallows{112, 158, 170};
    constexpr glm::vec3 deeps{58, 104, 134};
    constexpr glm::vec3 dirt{176, 146, 98};
    constexpr glm::vec3 soil{122, 92, 58};

    const auto share = [](std::uint8_t amount) { return static_cast<float>(amount) / 255; };
    if (ground.height < waterLevel) {
        return glm::mix(shallows, deeps, std::min(1.0F, waterLevel - ground.height));
    }
    glm::vec3 colour = glm::mix(grass, forest, share(ground.forest) * 0.7F);
    colour = glm::mix(colour, rock, share(ground.rock));
    colour = glm::mix(colour, soil, share(paint.soil));
    colour = glm::mix(colour, dirt, share(std::max(paint.dirt, paint.paving)));
    // Lit from the top left, as maps are.
    return colour * (1 - static_cast<float>(ground.normal[0] + ground.normal[1]) / 300);
}

} // namespace

Image landOnMap(const Chunk& chunk)
{
    constexpr int samples = GroundPaint::samplesPerCell;
    Image land{chunkSide, chunkSide};
    land.pixels.reserve(std::size_t{chunkSide} * chunkSide);
    for (int y = 0; y < chunkSide; ++y) {
        for (int x = 0; x < chunkSide; ++x) {
            const glm::vec3 colour =
                landColour(chunk.shape->at(x, y), chunk.paint->at(x * samples + 1, y * samples + 1));
            const glm::u8vec3 bytes(glm::clamp(colour, 0.0F, 255.0F));
            land.pixels.push_back({bytes.r, bytes.g, bytes.b});
        }
    }
    return land;
}

} // namespace steading::scene
