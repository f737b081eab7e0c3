#include "game/render/passes/frame.h"

#include <algorithm>

namespace steading::render {

using scene::detailLevels;
using scene::DrawKind;

std::int64_t Resources::bytes() const
{
    return meshes.mesh().bytes() + instances.bytes() + chunks.bytes() + shadowMap.bytes() + reflection.bytes() +
           picture.bytes() + resolved.bytes() + inspected.bytes();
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

void Frame::lookThrough(scene::Pass pass, const glm::mat4& toClip, std::size_t view)
{
    m_pass = pass;
    m_view = static_cast<std::uint8_t>(view);
    m_uniforms.toClip = toClip;
    gpu.uniforms.fill(std::span(&m_uniforms, 1), uploads, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, gpu.uniforms.name());
}

void Frame::setHandler(DrawHandler* handler)
{
    m_handler = handler;
    m_handled.clear();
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
        submit({.subject = {DrawKind::MergedScenery, index, detailLevels - 1},
                .indexType = GL_UNSIGNED_INT,
                .vertices = static_cast<std::size_t>(chunk.merged.indices.bytes()) / sizeof(std::uint32_t)});
        countMerged(*chunk.source.scenery);
    }
    // The land's pixels are the costliest, so it comes last, when the depth test can spare most of them.
    use(programs.land);
    for (const scene::Tile& tile : list.land) {
        if (m_pass == scene::Pass::Scene)
            bindTexture(TextureUnit::Paint, gpu.chunks[tile.chunk].paint.name());
        drawTile(programs.land, DrawKind::Land, tile, gpu.chunks.landIndices(), gpu.chunks.landRange(tile.level));
    }
}

void Frame::drawBatch(const Program& program, const Batch& batch, DrawKind kind)
{
    const scene::Model& model = scene.models->all()[batch.mesh / detailLevels];
    const IndexRange range = gpu.meshes.rangeOf(batch.mesh);
    if (model.jointed)
        program.setPivot(model.pivot);
    glBindVertexArray(gpu.meshes.mesh().array.name());
    gpu.slots.feed(batch.slots);
    const scene::DrawSubject subject{kind, static_cast<std::uint32_t>(batch.mesh / detailLevels),
                                     static_cast<std::uint8_t>(batch.mesh % detailLevels)};
    submit({subject, GL_TRIANGLES, GL_UNSIGNED_INT, range.first, range.count, batch.slots.count});
    if (countsByMesh()) {
        scene::LevelStats& level = stats[m_pass].meshes[batch.mesh / detailLevels].levels[batch.mesh % detailLevels];
        level.triangles += static_cast<std::int64_t>(range.count / 3 * batch.slots.count);
        ++level.drawCalls;
    }
}

void Frame::drawTile(const Program& program, DrawKind kind, scene::Tile tile, const Buffer& indices, IndexRange range)
{
    const Cell origin = gpu.chunks[tile.chunk].source.origin;
    program.setOrigin({origin.x, 0, origin.y});
    glBindVertexArray(gpu.chunks[tile.chunk].array.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.name());
    const scene::DrawSubject subject{kind, tile.chunk, static_cast<std::uint8_t>(tile.level)};
    submit({subject, GL_TRIANGLES, GL_UNSIGNED_SHORT, range.first, range.count});
}

void Frame::drawArrays(DrawKind kind, GLenum mode, std::size_t vertices, std::size_t instances)
{
    submit({.subject = {kind}, .mode = mode, .vertices = vertices, .instances = instances});
}

void Frame::submit(DrawCall call)
{
    if (call.vertices == 0 || call.instances == 0)
        return;
    if (m_rehearsed != nullptr) {
        if (m_rehearsed != m_inUse)
            return;
        call.vertices = std::min<std::size_t>(call.vertices, 3);
        call.instances = 1;
    }
    if (m_handler != nullptr) {
        scene::DrawKey key{m_pass, m_view, call.subject};
        key.repeat = m_handled[key]++;
        m_handler->handle(key, call);
    } else {
        call.issue();
    }
    if (m_counting) {
        stats[m_pass].triangles += call.triangles();
        ++stats[m_pass].drawCalls;
    }
}

void Frame::countMerged(const scene::Props& scenery)
{
    if (!countsByMesh())
        return;
    for (const scene::Props::Count& count : scenery.census) {
        const std::int64_t each = (*scene.models)[count.model].levels.back().triangles();
        stats[m_pass].meshes[indexOf(count.model)].levels.back().triangles += each * count.instances;
    }
}

} // namespace steading::render
