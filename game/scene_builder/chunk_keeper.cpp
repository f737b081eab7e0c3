#include "game/scene_builder/chunk_keeper.h"

#include "game/base/parallel.h"
#include "game/profile/zone.h"
#include "game/scene_builder/ground_painter.h"
#include "game/world/queries.h"

#include <algorithm>
#include <numeric>

namespace steading::scene_builder {
namespace {

using scene::Props;

/// Holds each plant to one step of scale beyond its last. Returns whether any is still short of its true size.
bool easeGrowth(Props& now, const Props& was)
{
    if (now.owners != was.owners)
        return false;
    bool behind = false;
    for (std::size_t i = 0; i < now.instances.size(); ++i) {
        const int next = was.instances[i].scale + 1;
        if (now.instances[i].model == was.instances[i].model && now.instances[i].scale > next) {
            now.instances[i].scale = static_cast<std::uint8_t>(next);
            behind = true;
        }
    }
    return behind;
}

Props sceneryOf(const World& world, const ModelLookup& modelLookup, Cell origin)
{
    Props props;
    const SceneContext context{world, modelLookup, props};
    addWildScenery(context, origin);
    for (const Cell cell : chunkArea(origin).within(mapArea(world))) {
        const BuildingId id = occupantsOf(world, cell).building;
        if (id && world.state.buildings[id].area.min == cell)
            addBuilding(context, world.state.buildings[id]);
    }
    return props;
}

} // namespace

ChunkKeeper::ChunkKeeper(const World& world, unsigned threads)
    : m_threads(threads), m_currents(currentsOf(world.rules->ground))
{
    constexpr int surround = scene::Scene::surroundChunks;
    const int across = world.state.surface.width / chunkSide + 2 * surround;
    for (const Cell place : Area{{0, 0}, Cell::at(across - 1, across - 1)}) {
        const Cell origin = Cell::at((place.x - surround) * chunkSide, (place.y - surround) * chunkSide);
        if (onMap(world, origin))
            m_playable.push_back(m_chunks.size());
        m_chunks.push_back({origin});
    }
    m_across = static_cast<std::size_t>(across);
    m_records.resize(m_chunks.size());
}

ChunkKeeper::Chunks ChunkKeeper::update(const World& world, const ModelLookup& modelLookup, Continuity continuity)
{
    std::vector<std::size_t> visited = due(world);
    if (!m_published || continuity == Continuity::Restored) {
        visited.resize(m_chunks.size());
        std::iota(visited.begin(), visited.end(), 0);
    }
    constexpr std::size_t worthThreads = 48;
    const auto changes = parallelMap(visited.size(), visited.size() < worthThreads ? 1 : m_threads, [&](std::size_t i) {
        return Changes{refreshGround(world, visited[i]), refreshScenery(world, modelLookup, visited[i], continuity)};
    });

    std::int64_t rebuilt = 0;
    std::vector<bool> refreshed(m_chunks.size());
    for (const std::size_t index : visited)
        refreshed[index] = true;
    for (std::size_t i = 0; i < visited.size(); ++i) {
        rebuilt += changes[i].ground || changes[i].scenery ? 1 : 0;
        if (changes[i].ground && visited.size() < m_chunks.size())
            refreshNeighbours(world, visited[i], refreshed);
    }
    STEADING_COUNT("chunks rebuilt", rebuilt);
    if (rebuilt > 0)
        m_published = std::make_shared<const std::vector<scene::Chunk>>(m_chunks);
    return m_published;
}

std::vector<std::size_t> ChunkKeeper::due(const World& world)
{
    std::vector<std::size_t> chunks;
    for (std::size_t i = 0; i < m_playable.size(); ++i) {
        ChunkState& record = m_records[m_playable[i]];
        if (std::exchange(record.stamp, world.derived.chunkStamps.cells[i]) != world.derived.chunkStamps.cells[i] ||
            record.easing)
            chunks.push_back(m_playable[i]);
    }
    if (std::exchange(m_tick, world.state.tick) != world.state.tick)
        m_sweepsOwed = m_playable.size();
    if (m_sweepsOwed > 0 && m_published) {
        --m_sweepsOwed;
        chunks.push_back(m_playable[++m_wildCursor % m_playable.size()]);
        // Chunks with buildings are visited in a cycle of their own, so they are refreshed far more often.
        for (std::size_t tries = 0; tries < m_playable.size(); ++tries) {
            const std::size_t index = m_playable[++m_townCursor % m_playable.size()];
            if (!m_chunks[index].scenery->plots.empty()) {
                chunks.push_back(index);
                break;
            }
        }
    }
    std::ranges::sort(chunks);
    chunks.erase(std::unique(chunks.begin(), chunks.end()), chunks.end());
    return chunks;
}

bool ChunkKeeper::refreshGround(const World& world, std::size_t index)
{
    scene::Chunk& chunk = m_chunks[index];
    ChunkState& record = m_records[index];
    const Landscape landscape(world);
    const std::uint64_t shapeDigest = landscape.shapeDigest(chunk.origin);
    const bool reshaped = std::exchange(record.shapeDigest, shapeDigest) != shapeDigest || !chunk.shape;
    if (reshaped)
        chunk.shape = std::make_shared<const scene::GroundShape>(landscape.shapeOf(chunk.origin, m_currents));

    const GroundSurvey survey(world, chunk.origin);
    const std::uint64_t paintDigest = survey.digest();
    const bool repainted = std::exchange(record.paintDigest, paintDigest) != paintDigest || !chunk.paint;
    if (repainted)
        chunk.paint = std::make_shared<const scene::GroundPaint>(survey.paint());
    return reshaped || repainted;
}

bool ChunkKeeper::refreshScenery(const World& world, const ModelLookup& modelLookup, std::size_t index,
                                 Continuity continuity)
{
    scene::Chunk& chunk = m_chunks[index];
    if (chunk.scenery && !onMap(world, chunk.origin))
        return false;
    Props props = sceneryOf(world, modelLookup, chunk.origin);
    m_records[index].easing = chunk.scenery && continuity == Continuity::Played && easeGrowth(props, *chunk.scenery);
    if (chunk.scenery && props.sameContent(*chunk.scenery))
        return false;
    props.measure(*modelLookup.models);
    chunk.scenery = std::make_shared<const Props>(std::move(props));
    return true;
}

/// Paint spills over a chunk's edge. A playable chunk always has eight neighbours, thanks to the surround.
void ChunkKeeper::refreshNeighbours(const World& world, std::size_t index, std::vector<bool>& refreshed)
{
    for (const std::size_t row : {index - m_across, index, index + m_across}) {
        for (const std::size_t neighbour : {row - 1, row, row + 1}) {
            if (!refreshed[neighbour])
                refreshGround(world, neighbour);
            refreshed[neighbour] = true;
        }
    }
}

} // namespace steading::scene_builder
