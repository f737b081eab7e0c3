// Meshes on the GPU. Every level of every model is uploaded at once, so that a new kind of thing appearing costs
// nothing.
#pragma once

#include "game/render/gpu/objects.h"
#include "game/scene/models/model_library.h"

namespace steading::render {

/// A run of indices.
struct IndexRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

struct GpuMesh {
    VertexArray array;
    Buffer vertices;
    Buffer indices; ///< of 32 bits

    void upload(const scene::Mesh& mesh, UploadCounter& uploads);
    [[nodiscard]] std::int64_t bytes() const { return vertices.bytes() + indices.bytes(); }
};

class MeshStore {
public:
    /// The location of the attribute that gives each instance's slot in the InstanceStore.
    static constexpr GLuint slotLocation = 5;

    /// Does nothing if it holds this library already.
    void update(const std::shared_ptr<const scene::ModelLibrary>& models, UploadCounter& uploads);

    [[nodiscard]] const GpuMesh& mesh() const { return m_mesh; }
    /// A batch is `model * detailLevels + level`.
    [[nodiscard]] IndexRange rangeOf(std::size_t batch) const { return m_ranges[batch]; }

private:
    std::shared_ptr<const scene::ModelLibrary> m_models;
    GpuMesh m_mesh;
    std::vector<IndexRange> m_ranges;
};

} // namespace steading::render
