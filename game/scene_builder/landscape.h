// The land as it is drawn: the world's heights inside the map, and past its edges the same land mirrored and raised
// into hills, so that rivers and woods run on without a seam.
#pragma once

#include "game/scene/ground.h"
#include "game/scene_builder/waterscape.h"
#include "game/world/world.h"

namespace steading::scene_builder {

/// The cells of the chunk with this origin.
[[nodiscard]] Area chunkArea(Cell origin);

class Landscape {
public:
    explicit Landscape(const World& world) : m_world(world), m_water(world.rules->ground) {}

    [[nodiscard]] float cornerHeight(Cell corner) const;
    /// The point on the ground over a place, in cells.
    [[nodiscard]] glm::vec3 groundAt(glm::vec2 place) const;
    /// As Scene::surfaceAt gives it, once the chunk there is built.
    [[nodiscard]] float surfaceAt(glm::vec2 place) const;
    /// The level of the water at a place; on dry land, that at which it would stand.
    [[nodiscard]] float waterAt(glm::vec2 place) const;
    [[nodiscard]] const Waterscape& water() const { return m_water; }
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
    Waterscape m_water;
};

} // namespace steading::scene_builder
