#include "game/scene_builder/chunk_keeper.h"

#include "game/base/system/parallel.h"
#include "game/profile/zone.h"
#include "game/scene_builder/ground_painter.h"
#include "game/scene_builder/layout_scenery.h"
#include "game/scene_builder/roads/road_painter.h"
#include "game/world/queries.h"
#include "game/world/town/great_works.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace steading::scene_builder {
namespace {

using scene::Nearness;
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
        if (id && world.state.buildings[id].footprint.middleCell() == cell)
            addBuilding(context, world.state.buildings[id]);
        if (const Relocation* move = id ? destinationOf(world, id) : nullptr;
            move != nullptr && move->footprint.middleCell() == cell)
            addDestination(context, id);
    }
    return props;
}

scene::Box extentOf(const World& world, const ModelLookup& modelLookup, Cell origin, glm::vec3 largest)
{
    return Landscape(world).extentOf(origin, static_cast<int>(modelLookup.largest.x), largest);
}

/// Nothing past the map's edge is ever stamped.
std::uint64_t stampOf(const World& world, Cell origin)
{
    return onMap(world, origin) ? world.derived.chunkStamps[Cell::at(origin.x / chunkSide, origin.y / chunkSide)] : 0;
}

/// Moves a cursor on to the next of some rising numbers, or back to the first. There must be one.
std::size_t advanceRound(std::size_t& cursor, const std::vector<std::size_t>& round)
{
    const auto next = std::ranges::upper_bound(round, cursor);
    cursor = next != round.end() ? *next : round.front();
    return cursor;
}

} // namespace

ChunkKeeper::ChunkKeeper(const World& world, const ModelLookup& modelLookup, unsigned threads)
    : m_modelLookup(modelLookup), m_threads(threads), m_currents(currentsOf(world.rules->ground))
{
    constexpr int surround = scene::Scene::surroundChunks;
    const int across = world.state.surface.width / chunkSide + 2 * surround;
    for (const Cell place : Area{{0, 0}, Cell::at(across - 1, across - 1)}) {
        const Cell origin = Cell::at((place.x - surround) * chunkSide, (place.y - surround) * chunkSide);
        m_chunks.push_back(
            {.origin = origin, .extent = extentOf(world, modelLookup, origin, modelLookup.largestButGreatWorks)});
    }
    m_across = static_cast<std::size_t>(across);
    m_records.resize(m_chunks.size());
}

void ChunkKeeper::makeRoomForGreatWorks(const World& world)
{
    std::vector<std::size_t> holding;
    forEachGreatWork(world, [&](const Building& work) {
        const auto place = [](int at) {
            return static_cast<std::size_t>(at) / chunkSide + scene::Scene::surroundChunks;
        };
        const Cell middle = work.footprint.middleCell();
        holding.push_back(place(middle.y) * m_across + place(middle.x));
    });
    if (holding == m_holdingGreatWorks)
        return;
    const auto fit = [&](const std::vector<std::size_t>& indexes, glm::vec3 largest) {
        for (const std::size_t index : indexes)
            m_chunks[index].extent = extentOf(world, m_modelLookup, m_chunks[index].origin, largest);
    };
    fit(m_holdingGreatWorks, m_modelLookup.largestButGreatWorks);
    fit(holding, m_modelLookup.largest);
    m_holdingGreatWorks = std::move(holding);
    m_published = std::make_shared<const std::vector<scene::Chunk>>(m_chunks);
}

void ChunkKeeper::buildAround(const World& world, glm::vec2 place)
{
    std::vector<Visit> visits(m_chunks.size());
    for (std::size_t index = 0; index < m_chunks.size(); ++index)
        visits[index].index = index;
    std::ranges::stable_sort(visits, {}, [&](Visit visit) {
        return glm::distance(scene::middleOf(chunkArea(m_chunks[visit.index].origin)), place);
    });
    visits.resize(std::min(visits.size(), mostKeptOutOfSight));
    std::erase_if(visits, [&](Visit visit) { return m_chunks[visit.index].built(); });
    refresh(world, visits);
    dropLongestUnseen();
    m_published = std::make_shared<const std::vector<scene::Chunk>>(m_chunks);
}

void ChunkKeeper::update(const World& world, const ChunksInSight& sight, Continuity continuity)
{
    const std::vector<Visit> visits = due(world, sight, continuity);
    const bool sightChanged = noteWhatIsSeen(sight);
    const bool rebuilt = refresh(world, visits);
    if (sightChanged)
        dropLongestUnseen();
    if (rebuilt || sightChanged)
        m_published = std::make_shared<const std::vector<scene::Chunk>>(m_chunks);
}

std::vector<ChunkKeeper::Visit> ChunkKeeper::due(const World& world, const ChunksInSight& sight, Continuity continuity)
{
    std::vector<Visit> visits;
    std::vector<std::size_t> stampedFarOff;
    std::vector<std::size_t> unstamped;
    for (std::size_t index = 0; index < m_chunks.size(); ++index) {
        if (sight[index] == Nearness::OutOfSight)
            continue;
        const scene::Chunk& chunk = m_chunks[index];
        const bool changed = m_records[index].stamp != stampOf(world, chunk.origin) || m_records[index].easing;
        if (!chunk.upToDate || continuity == Continuity::Restored)
            visits.push_back({index, Continuity::Restored});
        else if (changed && sight[index] == Nearness::Near)
            visits.push_back({index, Continuity::Played});
        else if (onMap(world, chunk.origin))
            (changed ? stampedFarOff : unstamped).push_back(index);
    }
    // From afar no step of growth shows, and easing would only take further turns.
    for (const std::size_t index : takeTurns(std::move(stampedFarOff)))
        visits.push_back({index, Continuity::Restored});
    for (const std::size_t index : sweep(world, unstamped))
        visits.push_back({index, sight[index] == Nearness::Near ? Continuity::Played : Continuity::Restored});
    return visits;
}

std::vector<std::size_t> ChunkKeeper::takeTurns(std::vector<std::size_t> waiting)
{
    m_behind = waiting.size() > mostDistantChunksInUpdate;
    if (m_behind) {
        std::ranges::rotate(waiting, std::ranges::upper_bound(waiting, m_distantCursor));
        waiting.resize(mostDistantChunksInUpdate);
        m_distantCursor = waiting.back();
    }
    return waiting;
}

std::vector<std::size_t> ChunkKeeper::sweep(const World& world, const std::vector<std::size_t>& inSight)
{
    if (std::exchange(m_tick, world.state.tick) != world.state.tick)
        m_sweepsOwed = inSight.size();
    if (m_sweepsOwed == 0 || inSight.empty())
        return {};
    --m_sweepsOwed;
    std::vector swept{advanceRound(m_wildCursor, inSight)};
    // Chunks with buildings are visited in a round of their own, so they are refreshed far more often.
    std::vector<std::size_t> town = inSight;
    std::erase_if(town, [&](std::size_t index) { return m_chunks[index].scenery->plots.empty(); });
    if (!town.empty() && advanceRound(m_townCursor, town) != m_wildCursor)
        swept.push_back(m_townCursor);
    return swept;
}

bool ChunkKeeper::noteWhatIsSeen(const ChunksInSight& sight)
{
    ++m_updates;
    bool changed = false;
    for (std::size_t index = 0; index < m_chunks.size(); ++index) {
        const bool seen = sight[index] != Nearness::OutOfSight;
        changed |= std::exchange(m_chunks[index].upToDate, seen) != seen;
        if (seen)
            m_records[index].lastSeen = m_updates;
    }
    return changed;
}

void ChunkKeeper::dropLongestUnseen()
{
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < m_chunks.size(); ++index) {
        if (m_chunks[index].built() && !m_chunks[index].upToDate)
            kept.push_back(index);
    }
    std::ranges::stable_sort(kept, std::greater{}, [&](std::size_t index) { return m_records[index].lastSeen; });
    for (const std::size_t index : kept | std::views::drop(mostKeptOutOfSight))
        m_chunks[index] = {.origin = m_chunks[index].origin, .extent = m_chunks[index].extent};
}

bool ChunkKeeper::refresh(const World& world, const std::vector<Visit>& visits)
{
    constexpr std::size_t worthThreads = 48;
    const auto changes = parallelMap(visits.size(), visits.size() < worthThreads ? 1 : m_threads, [&](std::size_t i) {
        return Changes{refreshGround(world, visits[i].index), refreshScenery(world, visits[i])};
    });

    std::int64_t rebuilt = 0;
    std::vector<bool> refreshed(m_chunks.size());
    for (const Visit visit : visits) {
        refreshed[visit.index] = true;
        m_records[visit.index].stamp = stampOf(world, m_chunks[visit.index].origin);
    }
    for (std::size_t i = 0; i < visits.size(); ++i) {
        rebuilt += changes[i].ground || changes[i].scenery ? 1 : 0;
        if (changes[i].ground && onMap(world, m_chunks[visits[i].index].origin))
            refreshNeighbours(world, visits[i].index, refreshed);
    }
    STEADING_COUNT("chunks examined", visits.size());
    STEADING_COUNT("chunks rebuilt", rebuilt);
    return rebuilt > 0;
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
    const std::uint64_t paintDigest = survey.digest() + roadDigest(world, chunk.origin);
    const bool repainted = std::exchange(record.paintDigest, paintDigest) != paintDigest || !chunk.paint;
    if (repainted) {
        const auto paint = std::make_shared<scene::GroundPaint>(survey.paint());
        paintRoads(world, chunk.origin, *paint);
        chunk.paint = paint;
    }
    return reshaped || repainted;
}

bool ChunkKeeper::refreshScenery(const World& world, Visit visit)
{
    scene::Chunk& chunk = m_chunks[visit.index];
    if (chunk.scenery && !onMap(world, chunk.origin))
        return false;
    Props props = sceneryOf(world, m_modelLookup, chunk.origin);
    m_records[visit.index].easing = visit.continuity == Continuity::Played && easeGrowth(props, *chunk.scenery);
    if (chunk.scenery && props.sameContent(*chunk.scenery))
        return false;
    props.measure(*m_modelLookup.models);
    chunk.scenery = std::make_shared<const Props>(std::move(props));
    return true;
}

/// Paint spills over a chunk's edge. A playable chunk always has eight neighbours, thanks to the surround.
void ChunkKeeper::refreshNeighbours(const World& world, std::size_t index, std::vector<bool>& refreshed)
{
    for (const std::size_t row : {index - m_across, index, index + m_across}) {
        for (const std::size_t neighbour : {row - 1, row, row + 1}) {
            if (!refreshed[neighbour] && m_chunks[neighbour].upToDate)
                refreshGround(world, neighbour);
            refreshed[neighbour] = true;
        }
    }
}

} // namespace steading::scene_builder
