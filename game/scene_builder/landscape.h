// The land as it is drawn: the world's heights inside the map, and past its edges the same land mirrored and raised
// into hills, so that rivers and woods run on without a seam.
#pragma once

#include "game/scene/ground.h"
#include "game/world/world.h"

namespace steading::scene_builder {

/// The direction of the river's current at each cell, up to 127.
using Currents = Grid<std::array<std::int8_t, 2>>;
[[nodiscard]] Currents currentsOf(const Ground& ground);

/// The cells of the chunk with this origin.
[[nodiscard]] Area chunkArea(Cell origin);

class Landscape {
public:
    explicit Landscape(const World& world) : m_world(world) {}

    [[nodiscard]] float cornerHeight(Cell corner) const;
    /// The point on the ground over a place, in cells.
    [[nodiscard]] glm::vec3 groundAt(glm::vec2 place) const;
    /// As Scene::surfaceAt gives it, once the chunk there is built.
    [[nodiscard]] float surfaceAt(glm::vec2 place) const;
    [[nodiscard]] const Land& land(Cell cell) const;

    /// Round the land of a chunk however it is levelled by sites up to `widestSite` across, and round whatever may
    /// stand there that is no larger than `largest`. It needs no shape, and costs far less than one.
    [[nodiscard]] scene::Box extentOf(Cell origin, int widestSite, glm::vec3 largest) const;

    /// Differs whenever the chunk's shape would.
    [[nodiscard]] std::uint64_t shapeDigest(Cell origin) const;
    [[nodiscard]] scene::GroundShape shapeOf(Cell origin, const Currents& currents) const;

    /// Only the highest peaks of a mountainous map reach it.
    [[nodiscard]] float snowLine() const;

private:
    [[nodiscard]] Cell mirroredCell(Cell cell) const;
    [[nodiscard]] scene::GroundVertex vertexAt(Cell corner, glm::vec2 slope, const Currents& currents) const;

    const World& m_world;
};

} // namespace steading::scene_builder
