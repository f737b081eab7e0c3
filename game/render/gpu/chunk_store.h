// The GPU's copy of a scene's chunks. Each part of a chunk in sight is uploaded when its pointer changes, and is freed
// when the scene drops it.
#pragma once

#include "game/render/gpu/instance_store.h"
#include "game/render/gpu/mesh_store.h"
#include "game/scene/culling/culling.h"

namespace steading::render {

using GroundRanges = std::array<IndexRange, scene::groundLevels>;

struct GpuChunk {
    scene::Chunk source;
    VertexArray array;
    Buffer corners;
    Buffer waters;
    Buffer waterIndices; ///< of 16 bits, like the land's
    GroundRanges water;
    Texture paint;
    InstanceStore::Slots slots;
    GpuMesh merged;
    bool mergedIsStale = true;
};

class ChunkStore {
public:
    /// Returns how many chunks had changed.
    std::int64_t update(const scene::Scene& scene, InstanceStore& instances, UploadCounter& uploads);
    /// Uploads a few more of the chunks that are built, in sight or not, with their far meshes. False if none was left.
    bool preloadSome(const scene::Scene& scene, InstanceStore& instances, UploadCounter& uploads);
    /// Far meshes are made only when they come to be drawn, so a busy chunk under the camera never pays for one.
    void refreshMerged(const scene::Scene& scene, std::span<const std::uint32_t> chunks, UploadCounter& uploads);

    [[nodiscard]] const GpuChunk& operator[](std::uint32_t index) const { return m_chunks[index]; }
    /// Every chunk's land has the same triangles.
    [[nodiscard]] const Buffer& landIndices() const { return m_landIndices; }
    [[nodiscard]] IndexRange landRange(std::size_t level) const { return m_land[level]; }
    [[nodiscard]] const Texture& waterTable() const { return m_waterTable; }
    [[nodiscard]] std::int64_t bytes() const;

private:
    /// Frees the chunks that the scene does not have.
    void fitTo(const scene::Scene& scene, InstanceStore& instances, UploadCounter& uploads);

    std::shared_ptr<const std::vector<scene::Chunk>> m_source;
    std::vector<GpuChunk> m_chunks;
    Buffer m_landIndices;
    GroundRanges m_land;
    std::shared_ptr<const scene::WaterTable> m_waterSource;
    Texture m_waterTable;
};

} // namespace steading::render
