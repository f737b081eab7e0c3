#include "game/render/passes/frame.h"

#include <algorithm>

namespace steading::render {

using scene::detailLevels;

std::int64_t Resources::bytes() const
{
    return meshes.mesh().bytes() + instances.bytes() + chunks.bytes() + shadowMap.bytes() + reflection.bytes() +
           picture.bytes() + resolved.bytes();
}

Frame::Frame(Resources& resources, const scene::Scene& drawn, const Shot& taken, const FramePlan& planned,
             scene::FrameStats& counted, const Program* rehearsed)
    : gpu(resources), scene(drawn), shot(taken), plan(planned), stats(counted), m_rehearsed(rehearsed),
      m_uniforms(uniformsOf(drawn, taken, planned))
{
    gpu.meshes.update(scene.models, uploads);
    stats.chunksUploaded = gpu.chunks.update(scene, gpu.instances, uploads);

    gpu.slots.begin(scene);
    for (const CulledView& cascade : plan.shadows)
        shadowBatches.push_back(batchesOf(cascade.list));
    reflectionBatches = batchesOf(plan.reflection.list);
    mainBatches = batchesOf(plan.main.list);
    blobs = gpu.slots.add(scene, gpu.chunks, plan.main.list.blobs);
    selected = batchesOf(shot.overlay.selected);
    hovered = batchesOf(shot.overlay.hovered == shot.overlay.selected ? EntityRef{} : shot.overlay.hovered);
    doomed = batchesOf(shot.overlay.tool.doomed);
    constexpr std::size_t mostInFullDetail = 16;
    const std::size_t level = plan.ghosts.size() > mostInFullDetail ? 1 : 0;
    for (const auto& [ghost, colour] : plan.ghosts)
        ghosts.push_back({indexOf(ghost.model) * detailLevels + level, gpu.slots.add(ghost)});
    gpu.slots.upload(gpu.instances, uploads);
    gpu.instances.bind();
}

Batches Frame::batchesOf(const scene::DrawList& list)
{
    gpu.chunks.refreshMerged(scene, list.merged, uploads);
    Batches batches;
    for (std::size_t mesh = 0; mesh < list.batches.size(); ++mesh) {
        if (!list.batches[mesh].empty())
            batches.push_back({mesh, gpu.slots.add(scene, gpu.chunks, list.batches[mesh])});
    }
    return batches;
}

Batches Frame::batchesOf(EntityRef owner)
{
    return owner ? batchesOf(std::span(&owner, 1)) : Batches();
}

Batches Frame::batchesOf(std::span<const EntityRef> owners)
{
    Batches batches;
    if (owners.empty())
        return batches;
    std::vector<scene::InstanceRef> owned;
    for (std::size_t mesh = 0; mesh < plan.main.list.batches.size(); ++mesh) {
        owned.clear();
        std::ranges::copy_if(plan.main.list.batches[mesh], std::back_inserter(owned), [&](scene::InstanceRef ref) {
            return std::ranges::binary_search(owners, propsOf(scene, ref).owners[ref.index]);
        });
        if (!owned.empty())
            batches.push_back({mesh, gpu.slots.add(scene, gpu.chunks, owned)});
    }
    return batches;
}

void Frame::lookThrough(scene::Pass pass, const glm::mat4& toClip)
{
    m_pass = pass;
    m_uniforms.toClip = toClip;
    gpu.uniforms.fill(std::span(&m_uniforms, 1), uploads, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, gpu.uniforms.name());
}

void Frame::use(const Program& program)
{
    program.use();
    m_inUse = &program;
}

void Frame::drawSolids(const scene::DrawList& list, const Batches& batches)
{
    const SolidPrograms& programs = gpu.programs.solid[indexOf(m_pass)];
    for (const bool jointed : {true, false}) {
        const Program& program = jointed ? programs.jointed : programs.rigid;
        use(program);
        for (const Batch& batch : batches) {
            if (scene.models->all()[batch.mesh / detailLevels].jointed == jointed)
                drawBatch(program, batch);
        }
    }
    use(programs.merged);
    for (const std::uint32_t index : list.merged) {
        const GpuChunk& chunk = gpu.chunks[index];
        programs.merged.setOrigin(chunk.source.scenery->bounds.centre());
        glBindVertexArray(chunk.merged.array.name());
        drawIndexed({0, static_cast<std::size_t>(chunk.merged.indices.bytes()) / sizeof(std::uint32_t)},
                    GL_UNSIGNED_INT, 1);
        countMerged(*chunk.source.scenery);
    }
    // The land's pixels are the costliest, so it comes last, when the depth test can spare most of them.
    use(programs.land);
    for (const scene::Tile& tile : list.land) {
        if (m_pass == scene::Pass::Scene)
            bindTexture(TextureUnit::Paint, gpu.chunks[tile.chunk].paint.name());
        drawTile(programs.land, tile.chunk, gpu.chunks.landIndices(), gpu.chunks.landRange(tile.level));
    }
}

void Frame::drawBatch(const Program& program, const Batch& batch)
{
    const scene::Model& model = scene.models->all()[batch.mesh / detailLevels];
    const IndexRange range = gpu.meshes.rangeOf(batch.mesh);
    if (model.jointed)
        program.setPivot(model.pivot);
    glBindVertexArray(gpu.meshes.mesh().array.name());
    gpu.slots.feed(batch.slots);
    drawIndexed(range, GL_UNSIGNED_INT, batch.slots.count);
    if (shot.settings.statsByMesh) {
        scene::LevelStats& level = stats[m_pass].meshes[batch.mesh / detailLevels].levels[batch.mesh % detailLevels];
        level.triangles += static_cast<std::int64_t>(range.count / 3 * batch.slots.count);
        ++level.drawCalls;
    }
}

void Frame::drawTile(const Program& program, std::uint32_t chunk, const Buffer& indices, IndexRange range)
{
    const Cell origin = gpu.chunks[chunk].source.origin;
    program.setOrigin({origin.x, 0, origin.y});
    glBindVertexArray(gpu.chunks[chunk].array.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.name());
    drawIndexed(range, GL_UNSIGNED_SHORT, 1);
}

void Frame::drawArrays(GLenum mode, std::size_t vertices, std::size_t instances)
{
    if (vertices == 0 || instances == 0 || skipsDraws())
        return;
    glDrawArraysInstanced(mode, 0, limited(vertices, 3), limited(instances, 1));
    stats[m_pass].triangles += mode == GL_TRIANGLES ? static_cast<std::int64_t>(vertices / 3 * instances) : 0;
    ++stats[m_pass].drawCalls;
}

void Frame::drawIndexed(IndexRange range, GLenum type, std::size_t instances)
{
    if (range.count == 0 || skipsDraws())
        return;
    const std::size_t indexSize = type == GL_UNSIGNED_INT ? 4 : 2;
    glDrawElementsInstanced(GL_TRIANGLES, limited(range.count, 3), type, bufferOffset(range.first * indexSize),
                            limited(instances, 1));
    stats[m_pass].triangles += static_cast<std::int64_t>(range.count / 3 * instances);
    ++stats[m_pass].drawCalls;
}

void Frame::countMerged(const scene::Props& scenery)
{
    if (!shot.settings.statsByMesh)
        return;
    for (const scene::Props::Count& count : scenery.census) {
        const std::int64_t each = (*scene.models)[count.model].levels.back().triangles();
        stats[m_pass].meshes[indexOf(count.model)].levels.back().triangles += each * count.instances;
    }
}

GLsizei Frame::limited(std::size_t count, std::size_t inRehearsal) const
{
    return static_cast<GLsizei>(m_rehearsed != nullptr ? std::min(count, inRehearsal) : count);
}

} // namespace steading::render
