// How near each chunk is to a viewer's eye, worked out afresh for every scene.
#pragma once

#include "game/scene/culling/field_of_view.h"
#include "game/world/world.h"

namespace steading::scene_builder {

class ChunksInSight {
public:
    /// For the sight and the weather of a scene that is being built, whose chunks need only have their extents.
    ChunksInSight(const World& world, const scene::Scene& scene, const std::vector<scene::Chunk>& chunks);

    /// By the chunk's place in the scene.
    [[nodiscard]] scene::Nearness operator[](std::size_t index) const { return m_nearness.cells[index]; }
    /// For a cell of the map.
    [[nodiscard]] bool contains(Cell cell) const { return m_nearness[placeOf(cell)] != scene::Nearness::OutOfSight; }
    /// The origins of the chunks on the map that are in sight, or beside one that is.
    [[nodiscard]] std::vector<Cell> withNeighbours() const;

private:
    static Cell placeOf(Cell cell);

    Grid<scene::Nearness> m_nearness;
};

} // namespace steading::scene_builder
