// Decides what one view draws, and in how much detail. Tiles are tested by box and instances by sphere. Detail and
// order never depend on those tests, so culling changes no pixel.
#pragma once

#include "game/scene/culling/pass_view.h"
#include "game/scene/scene.h"

namespace steading::scene {

struct Tile {
    std::uint32_t chunk = 0;
    std::uint32_t level = 0;
};

/// An instance of a chunk's scenery, or a mover.
struct InstanceRef {
    static constexpr std::uint32_t mover = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t chunk = mover;
    std::uint32_t index = 0;
};

inline const Props& propsOf(const Scene& scene, InstanceRef ref)
{
    return ref.chunk == InstanceRef::mover ? scene.movers : *(*scene.chunks)[ref.chunk].scenery;
}

/// Keep one from frame to frame: it reuses its memory.
struct DrawList {
    std::vector<Tile> land;
    std::vector<Tile> water;
    std::vector<std::uint32_t> merged;             ///< chunks whose scenery is drawn as one mesh
    std::vector<std::vector<InstanceRef>> batches; ///< at `model * detailLevels + level`
    std::vector<InstanceRef> blobs;                ///< those with a dark spot in place of a shadow
};

/// Fills the list, and adds what it drew and left out to the statistics. Triangles and draw calls are the renderer's.
void cull(const Scene& scene, const PassView& view, const DrawSettings& settings, DrawList& list, PassStats& stats);

/// The emitters nearest the middle of the picture, up to the quality's cap, that are in view; the furthest first.
[[nodiscard]] std::vector<Emitter> emittersToDraw(const Scene& scene, const Viewpoint& viewpoint,
                                                  const DrawSettings& settings);

} // namespace steading::scene
