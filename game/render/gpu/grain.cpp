#include "game/render/gpu/grain.h"

#include "game/base/system/parallel.h"
#include "game/scene/colour.h"
#include "game/scene/ground.h"
#include "game/scene/noise.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>

namespace steading::render {
namespace {

constexpr int side = 512;

/// Random values on a square lattice that wraps round.
class Lattice {
public:
    Lattice(int period, std::uint64_t seed) : m_period(period)
    {
        for (int i = 0; i < period * period; ++i) {
            const std::uint64_t bits = scene::hashOf(i, period, seed);
            m_values.emplace_back(scene::shareOf(bits), scene::shareOf(bits + 1), scene::shareOf(bits + 2));
        }
    }

    /// Places run from 0 to 1.
    [[nodiscard]] float smooth(glm::vec2 place) const
    {
        const glm::vec2 scaled = place * static_cast<float>(m_period);
        const glm::ivec2 cell(scaled);
        const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, scaled - glm::vec2(cell));
        const auto along = [&](int y) { return glm::mix(at({cell.x, y}).z, at({cell.x + 1, y}).z, share.x); };
        return glm::mix(along(cell.y), along(cell.y + 1), share.y);
    }

    /// Breaks the plane into stones. Gives the value of the one here, and the distance to its edge.
    [[nodiscard]] glm::vec2 stone(glm::vec2 place) const
    {
        const glm::vec2 scaled = place * static_cast<float>(m_period);
        float nearest = 9;
        float second = 9;
        float value = 0;
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            const glm::ivec2 cell = glm::ivec2(scaled) + glm::ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
            const glm::vec3 seed = at(cell);
            const float distance = glm::distance(scaled, glm::vec2(cell) + 0.1F + glm::vec2(seed) * 0.8F);
            second = std::min(second, std::max(nearest, distance));
            value = distance < nearest ? seed.z : value;
            nearest = std::min(nearest, distance);
        }
        return {value, second - nearest};
    }

private:
    [[nodiscard]] glm::vec3 at(glm::ivec2 cell) const
    {
        const glm::ivec2 wrapped = (cell + m_period) % m_period;
        return m_values[scene::offsetIn(m_period, wrapped.x, wrapped.y)];
    }

    int m_period;
    std::vector<glm::vec3> m_values;
};

std::vector<scene::Colour> grainTexels()
{
    const Lattice finest(150, 1);
    const Lattice fine(56, 2);
    const Lattice broad(19, 3);
    const Lattice broadest(7, 4);
    const Lattice facets(27, 5);
    const Lattice cobbles(88, 6);
    const auto byte = [](float share) { return static_cast<std::uint8_t>(share * 255); };
    std::vector<scene::Colour> texels(std::size_t{side} * side);
    parallelFor(side, 0, [&](std::size_t y) {
        for (std::size_t x = 0; x < side; ++x) {
            const glm::vec2 place = glm::vec2(x, y) / float{side};
            const glm::vec2 cobble = cobbles.stone(place);
            texels[y * side + x] = {byte(0.4F * finest.smooth(place) + 0.6F * fine.smooth(place)),
                                    byte(facets.stone(place).x),
                                    byte(glm::smoothstep(0.0F, 0.25F, cobble.y) * (0.45F + 0.4F * cobble.x)),
                                    byte(0.55F * broad.smooth(place) + 0.45F * broadest.smooth(place))};
        }
    });
    return texels;
}

} // namespace

Texture makeGrain()
{
    // Worked out once, by the thread that primes the shaders if there is one, so that the window need not wait.
    static const std::vector<scene::Colour> texels = grainTexels();
    Texture texture;
    bindTexture(TextureUnit::Grain, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return texture;
}

} // namespace steading::render
