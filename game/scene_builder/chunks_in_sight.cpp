#include "game/scene_builder/chunks_in_sight.h"

#include "game/scene_builder/landscape.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

#include <algorithm>
#include <utility>

namespace steading::scene_builder {
namespace {

using scene::Nearness;

/// A cell of the chunk that an entity is drawn with. The boat belongs to none, and is in every scene.
std::optional<Cell> cellOf(const World& world, EntityRef entity)
{
    const State& state = world.state;
    const auto find = [&]<class Row>(const Pool<Row>& pool, const auto& cellOfRow) {
        const Row* row = pool.find(entity.id<Row>());
        return row != nullptr ? std::optional<Cell>(std::invoke(cellOfRow, *row)) : std::nullopt;
    };
    switch (entity.kind) {
    case EntityKind::Citizen:
        return find(state.citizens, [&](const Citizen& one) { return positionOf(world, one, state.tick).cell(); });
    case EntityKind::Building:
        return find(state.buildings, [](const Building& one) { return one.footprint.middleCell(); });
    case EntityKind::Feature:
        return find(state.features, &Feature::cell);
    case EntityKind::Herd:
        return find(state.herds, &Herd::cell);
    case EntityKind::Roadwork:
        return find(state.roadworks, &Roadwork::cell);
    case EntityKind::Portal:
        return openPortalAt(state, entity.index);
    case EntityKind::Merchant:
    case EntityKind::None:
        break;
    }
    return std::nullopt;
}

} // namespace

ChunksInSight::ChunksInSight(const World& world, const scene::Scene& scene, const std::vector<scene::Chunk>& chunks)
    : m_nearness(Grid<Nearness>::filled(scene.chunksAcross(), scene.chunksAcross(),
                                        scene.sight.cameras.empty() ? Nearness::Near : Nearness::OutOfSight))
{
    const Landscape landscape(world);
    const scene::SurfaceHeight surfaceAt = [&](glm::vec2 place) { return landscape.surfaceAt(place); };
    for (const scene::CameraPose& camera : scene.sight.cameras) {
        const scene::FieldOfView field(viewpointOf(camera, surfaceAt, scene.sight.aspect), scene, scene::Leeway::Full);
        for (std::size_t index = 0; index < chunks.size(); ++index)
            m_nearness.cells[index] = std::max(m_nearness.cells[index], field.nearnessOf(chunks[index]));
    }
    if (const std::optional<Cell> cell = cellOf(world, scene.sight.followed))
        m_nearness[placeOf(*cell)] = Nearness::Near;
}

std::vector<Cell> ChunksInSight::withNeighbours() const
{
    constexpr int surround = scene::Scene::surroundChunks;
    auto wanted = Grid<std::uint8_t>::filled(m_nearness.width, m_nearness.height);
    const Area map = m_nearness.area().grown(-surround);
    std::vector<Cell> origins;
    for (const Cell place : map) {
        if (m_nearness[place] == Nearness::OutOfSight)
            continue;
        for (const Cell beside : Area::around(place, 1).within(map)) {
            if (std::exchange(wanted[beside], 1) == 0)
                origins.push_back(Cell::at((beside.x - surround) * chunkSide, (beside.y - surround) * chunkSide));
        }
    }
    return origins;
}

Cell ChunksInSight::placeOf(Cell cell)
{
    constexpr int surround = scene::Scene::surroundChunks;
    return Cell::at(cell.x / chunkSide + surround, cell.y / chunkSide + surround);
}

} // namespace steading::scene_builder
