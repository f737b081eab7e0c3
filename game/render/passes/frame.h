// What the passes share: the GPU's resources, and one frame that is ready to be drawn from them.
#pragma once

#include "game/render/frame_uniforms.h"
#include "game/render/gpu/programs.h"
#include "game/render/gpu/render_target.h"
#include "game/render/gpu/slot_stream.h"
#include "game/render/passes/draw_call.h"

#include <map>
#include <span>

namespace steading::render {

struct Resources {
    Programs programs;
    MeshStore meshes;
    InstanceStore instances;
    ChunkStore chunks;
    SlotStream slots;
    Texture grain;
    Buffer uniforms;
    Buffer stream; ///< emitters and overlays, filled just before each is drawn
    VertexArray emitterArray;
    VertexArray overlayArray;
    VertexArray emptyArray;
    RenderTarget shadowMap{RenderTarget::Contents::Depth};
    RenderTarget reflection{RenderTarget::Contents::Picture};
    RenderTarget picture{RenderTarget::Contents::Picture};
    RenderTarget resolved{RenderTarget::Contents::Colour};
    RenderTarget inspected{RenderTarget::Contents::Picture}; ///< has storage only while a pass is inspected

    [[nodiscard]] std::int64_t bytes() const;
};

/// Instances of one level of one model.
struct Batch {
    std::size_t mesh = 0; ///< `model * detailLevels + level`
    SlotStream::SlotRange slots;
};
using Batches = std::vector<Batch>;

class Frame {
public:
    /// Uploads whatever the plan needs that the GPU does not have. With `rehearsed`, it makes only that program's
    /// draw calls, each of one triangle, which has the driver finish compiling it.
    Frame(Resources& resources, const scene::Scene& drawn, const Shot& taken, const FramePlan& planned,
          scene::FrameStats& counted, const Program* rehearsed);

    Resources& gpu;
    const scene::Scene& scene;
    const Shot& shot;
    const FramePlan& plan;
    scene::FrameStats& stats;
    UploadCounter uploads;

    std::vector<Batches> shadowBatches;
    Batches reflectionBatches;
    Batches mainBatches;
    Batches selected;
    Batches hovered;
    Batches doomed;
    Batches ghosts; ///< one for each of the plan's
    SlotStream::SlotRange blobs;

    /// Sets the view that the next draws use, and the pass that they are counted to. `view` numbers those of one pass.
    void lookThrough(scene::Pass pass, const glm::mat4& toClip, std::size_t view = 0);

    /// The next draws go to it, or with null straight to OpenGL.
    void setHandler(DrawHandler* handler);
    /// The next draws are no part of the frame's figures.
    void stopCounting() { m_counting = false; }

    /// For the next draws.
    void use(const Program& program);

    /// Land, scenery and movers.
    void drawSolids(const scene::DrawList& list, const Batches& batches);
    void drawBatch(const Program& program, const Batch& batch, scene::DrawKind kind = scene::DrawKind::Model);
    void drawTile(const Program& program, scene::DrawKind kind, scene::Tile tile, const Buffer& indices,
                  IndexRange range);
    /// From the bound vertex array.
    void drawArrays(scene::DrawKind kind, GLenum mode, std::size_t vertices, std::size_t instances = 1);

private:
    Batches batchesOf(const scene::DrawList& list);
    Batches batchesOf(EntityRef owner);
    /// The owners are sorted.
    Batches batchesOf(std::span<const EntityRef> owners);
    void submit(DrawCall call);
    void countMerged(const scene::Props& scenery);
    [[nodiscard]] bool countsByMesh() const { return m_counting && shot.settings.statsByMesh; }

    const Program* m_rehearsed;
    const Program* m_inUse = nullptr;
    FrameUniforms m_uniforms;
    scene::Pass m_pass = scene::Pass::Scene;
    std::uint8_t m_view = 0;
    bool m_counting = true;
    DrawHandler* m_handler = nullptr;
    std::map<scene::DrawKey, std::uint32_t> m_handled; ///< how many of each the handler has been given
};

} // namespace steading::render
