#include "game/render/gpu/mesh_store.h"

namespace steading::render {

void GpuMesh::upload(const scene::Mesh& mesh, UploadCounter& uploads)
{
    using scene::Vertex;
    constexpr std::array<Attribute, 5> attributes{{
        {3, GL_SHORT, AttributeFormat::Float, offsetof(Vertex, position)},
        {2, GL_UNSIGNED_BYTE, AttributeFormat::Integer, offsetof(Vertex, material)},
        {3, GL_BYTE, AttributeFormat::Normalised, offsetof(Vertex, normal)},
        {1, GL_UNSIGNED_BYTE, AttributeFormat::Integer, offsetof(Vertex, appears)},
        {4, GL_UNSIGNED_BYTE, AttributeFormat::Normalised, offsetof(Vertex, colour)},
    }};
    vertices.fill(mesh.vertices, uploads);
    indices.fill(mesh.indices, uploads);
    layOut(array, vertices, sizeof(Vertex), attributes);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.name());
}

void MeshStore::update(const std::shared_ptr<const scene::ModelLibrary>& models, UploadCounter& uploads)
{
    if (models == m_models)
        return;
    m_models = models;
    m_ranges.clear();
    scene::Mesh all;
    for (const scene::Model& model : models->all()) {
        for (const scene::Mesh& mesh : model.levels) {
            m_ranges.push_back({all.indices.size(), mesh.indices.size()});
            for (const std::uint32_t index : mesh.indices)
                all.indices.push_back(index + static_cast<std::uint32_t>(all.vertices.size()));
            all.vertices.insert(all.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
        }
    }
    m_mesh.upload(all, uploads);
    glEnableVertexAttribArray(slotLocation);
    glVertexAttribDivisor(slotLocation, 1);
}

} // namespace steading::render
