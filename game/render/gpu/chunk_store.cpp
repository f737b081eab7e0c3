#include "game/render/gpu/chunk_store.h"

#include "game/base/system/parallel.h"
#include "game/scene/culling/merged_mesh.h"

#include <algorithm>

namespace steading::render {
namespace {

using scene::GroundShape;
using scene::GroundVertex;
using Indices = std::vector<std::uint16_t>;

constexpr int rimLength = 4 * chunkSide;
constexpr int firstSkirt = GroundShape::side * GroundShape::side;

/// The corners round a chunk's edge, in the order that makes its skirt face outwards.
int rimCorner(int step)
{
    const int along = step % chunkSide;
    const std::array<glm::ivec2, 4> onSide{
        {{0, along}, {along, chunkSide}, {chunkSide, chunkSide - along}, {chunkSide - along, 0}}};
    const glm::ivec2 corner = onSide[static_cast<std::size_t>(step / chunkSide % 4)];
    return corner.y * GroundShape::side + corner.x;
}

void addQuad(Indices& indices, int a, int b, int c, int d)
{
    for (const int index : {a, b, c, a, c, d})
        indices.push_back(static_cast<std::uint16_t>(index));
}

/// Appends each level's squares, keeping those whose corners `wanted` accepts, and then what `finish` adds to it.
template <class Wanted, class Finish>
GroundRanges addLevels(Indices& indices, const Wanted& wanted, const Finish& finish)
{
    GroundRanges ranges;
    for (std::size_t level = 0; level < ranges.size(); ++level) {
        const int step = 1 << level;
        const std::size_t first = indices.size();
        for (int z = 0; z < chunkSide; z += step) {
            for (int x = 0; x < chunkSide; x += step) {
                const int top = z * GroundShape::side + x;
                const int bottom = top + step * GroundShape::side;
                if (wanted(std::array{top, bottom, bottom + step, top + step}))
                    addQuad(indices, top, bottom, bottom + step, top + step);
            }
        }
        finish(step);
        ranges[level] = {first, indices.size() - first};
    }
    return ranges;
}

GroundRanges addLand(Indices& indices)
{
    const auto addSkirt = [&](int step) {
        for (int from = 0; from < rimLength; from += step)
            addQuad(indices, rimCorner(from), firstSkirt + from, firstSkirt + (from + step) % rimLength,
                    rimCorner(from + step));
    };
    return addLevels(indices, [](const auto&) { return true; }, addSkirt);
}

GroundRanges addWater(Indices& indices, const GroundShape& shape)
{
    const auto isWet = [&](int corner) { return shape.isWet(static_cast<std::size_t>(corner)); };
    return addLevels(indices, [&](const auto& corners) { return std::ranges::any_of(corners, isWet); }, [](int) {});
}

/// A chunk with none leaves these attributes off, and the shaders then read zeros.
void uploadWaters(GpuChunk& chunk, const GroundShape& shape, UploadCounter& uploads)
{
    constexpr GLuint firstLocation = 4;
    constexpr std::array<Attribute, 2> attributes{{
        {1, GL_FLOAT, AttributeFormat::Float, offsetof(scene::WaterVertex, level)},
        {4, GL_UNSIGNED_BYTE, AttributeFormat::Normalised, offsetof(scene::WaterVertex, falling)},
    }};
    if (shape.waters.empty()) {
        glDisableVertexAttribArray(firstLocation);
        glDisableVertexAttribArray(firstLocation + 1);
        return;
    }
    std::vector<scene::WaterVertex> waters = shape.waters;
    for (int step = 0; step < rimLength; ++step)
        waters.push_back(shape.waters[static_cast<std::size_t>(rimCorner(step))]);
    chunk.waters.fill(waters, uploads);
    layOut(chunk.array, chunk.waters, sizeof(scene::WaterVertex), attributes, firstLocation);
}

void uploadWaterTable(const Texture& texture, const scene::WaterTable& table, UploadCounter& uploads)
{
    const bool flat = table.levels.cells.empty();
    const int side = flat ? 1 : table.levels.width;
    bindTexture(TextureUnit::WaterTable, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, side, side, 0, GL_RED, GL_FLOAT,
                 flat ? &scene::seaLevel : table.levels.cells.data());
    sampleSmoothly();
    uploads.bytes += std::ssize(table.levels.cells) * std::int64_t{sizeof(float)};
}

void uploadShape(GpuChunk& chunk, const GroundShape& shape, UploadCounter& uploads)
{
    constexpr std::array<Attribute, 4> attributes{{
        {1, GL_FLOAT, AttributeFormat::Float, offsetof(GroundVertex, height)},
        {4, GL_UNSIGNED_BYTE, AttributeFormat::Float, offsetof(GroundVertex, x)},
        {4, GL_BYTE, AttributeFormat::Normalised, offsetof(GroundVertex, normal)},
        {4, GL_UNSIGNED_BYTE, AttributeFormat::Normalised, offsetof(GroundVertex, forest)},
    }};
    std::vector<GroundVertex> corners(shape.corners.begin(), shape.corners.end());
    for (int step = 0; step < rimLength; ++step)
        corners.emplace_back(shape.corners[static_cast<std::size_t>(rimCorner(step))]).skirt = 1;
    chunk.corners.fill(corners, uploads);
    layOut(chunk.array, chunk.corners, sizeof(GroundVertex), attributes);
    uploadWaters(chunk, shape, uploads);

    if (!shape.water.empty()) {
        Indices indices;
        chunk.water = addWater(indices, shape);
        chunk.waterIndices.fill(indices, uploads);
    }
}

void uploadPaint(GpuChunk& chunk, const scene::GroundPaint& paint, UploadCounter& uploads)
{
    constexpr int side = scene::GroundPaint::side;
    bindTexture(TextureUnit::Paint, chunk.paint.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, 2 * side, 0, GL_RGBA, GL_UNSIGNED_BYTE, &paint);
    sampleSmoothly();
    uploads.bytes += std::int64_t{sizeof(paint)};
}

/// Whether any part had changed.
bool uploadChanges(GpuChunk& chunk, const scene::Chunk& now, InstanceStore& instances, UploadCounter& uploads)
{
    const scene::Chunk was = std::exchange(chunk.source, now);
    if (now.shape != was.shape)
        uploadShape(chunk, *now.shape, uploads);
    if (now.paint != was.paint)
        uploadPaint(chunk, *now.paint, uploads);
    if (now.scenery != was.scenery) {
        instances.write(chunk.slots, now.scenery->instances, uploads);
        chunk.mergedIsStale = true;
    }
    return now.shape != was.shape || now.paint != was.paint || now.scenery != was.scenery;
}

} // namespace

void ChunkStore::fitTo(const scene::Scene& scene, InstanceStore& instances, UploadCounter& uploads)
{
    if (m_landIndices.bytes() == 0) {
        Indices indices;
        m_land = addLand(indices);
        m_landIndices.fill(indices, uploads);
    }
    if (std::exchange(m_waterSource, scene.water) != scene.water)
        uploadWaterTable(m_waterTable, *scene.water, uploads);
    const std::vector<scene::Chunk>& chunks = *scene.chunks;
    for (std::size_t index = 0; index < m_chunks.size(); ++index) {
        if (m_chunks[index].source.built() && (index >= chunks.size() || !chunks[index].built())) {
            instances.release(m_chunks[index].slots);
            m_chunks[index] = {};
        }
    }
    m_chunks.resize(chunks.size());
}

std::int64_t ChunkStore::update(const scene::Scene& scene, InstanceStore& instances, UploadCounter& uploads)
{
    if (std::exchange(m_source, scene.chunks) == scene.chunks)
        return 0;
    fitTo(scene, instances, uploads);
    std::int64_t changed = 0;
    for (std::size_t index = 0; index < m_chunks.size(); ++index) {
        if (const scene::Chunk& now = (*scene.chunks)[index]; now.upToDate)
            changed += uploadChanges(m_chunks[index], now, instances, uploads) ? 1 : 0;
    }
    return changed;
}

bool ChunkStore::preloadSome(const scene::Scene& scene, InstanceStore& instances, UploadCounter& uploads)
{
    constexpr std::size_t mostAtOnce = 16;
    m_source.reset();
    fitTo(scene, instances, uploads);
    std::vector<std::uint32_t> loaded;
    for (std::uint32_t index = 0; index < m_chunks.size() && loaded.size() < mostAtOnce; ++index) {
        const scene::Chunk& now = (*scene.chunks)[index];
        if (now.built() && (uploadChanges(m_chunks[index], now, instances, uploads) || m_chunks[index].mergedIsStale))
            loaded.push_back(index);
    }
    refreshMerged(scene, loaded, uploads);
    return !loaded.empty();
}

void ChunkStore::refreshMerged(const scene::Scene& scene, std::span<const std::uint32_t> chunks, UploadCounter& uploads)
{
    std::vector<GpuChunk*> stale;
    for (const std::uint32_t index : chunks) {
        if (std::exchange(m_chunks[index].mergedIsStale, false))
            stale.push_back(&m_chunks[index]);
    }
    constexpr std::size_t worthThreads = 16;
    // A whole map's meshes at once would leave tens of megabytes of holes in the heap.
    constexpr std::size_t mostAtOnce = 32;
    for (std::size_t first = 0; first < stale.size(); first += mostAtOnce) {
        const auto batch = std::span(stale).subspan(first, std::min(mostAtOnce, stale.size() - first));
        const std::vector<scene::Mesh> meshes =
            parallelMap(batch.size(), batch.size() < worthThreads ? 1 : 0,
                        [&](std::size_t i) { return scene::mergedMesh(*batch[i]->source.scenery, *scene.models); });
        for (std::size_t i = 0; i < batch.size(); ++i)
            batch[i]->merged.upload(meshes[i], uploads);
    }
}

std::int64_t ChunkStore::bytes() const
{
    std::int64_t total = m_landIndices.bytes();
    for (const GpuChunk& chunk : m_chunks)
        total += chunk.corners.bytes() + chunk.waters.bytes() + chunk.waterIndices.bytes() + chunk.merged.bytes() +
                 (chunk.source.built() ? std::int64_t{sizeof(scene::GroundPaint)} : 0);
    return total;
}

} // namespace steading::render
