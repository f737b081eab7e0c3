// What one frame drew and what it left out, as plain values for the panels and the command line.
#pragma once

#include "game/scene/inspection/culling_trace.h"
#include "game/scene/inspection/draws.h"
#include "game/scene/inspection/shading.h"
#include "game/scene/passes.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace steading::scene {

/// Level 0 is the most detailed.
constexpr std::size_t detailLevels = 3;

/// How many were left out, by reason.
struct Culled {
    std::int64_t view = 0;       ///< outside the pass's view
    std::int64_t distance = 0;   ///< too small to matter from this far
    std::int64_t underWater = 0; ///< wholly below the mirror
    std::int64_t unwanted = 0;   ///< casts no shadow, is switched off, or the whole pass was skipped

    [[nodiscard]] std::int64_t total() const { return view + distance + underWater + unwanted; }
};

struct LevelStats {
    std::int64_t instancesDrawn = 0;
    std::int64_t triangles = 0;
    std::int64_t drawCalls = 0;
};

struct MeshStats {
    std::string name;
    std::int64_t instances = 0;
    Culled culled;
    std::array<LevelStats, detailLevels> levels{};
};

/// The shadow pass looks at everything once for each cascade, and counts it as often. In every pass, drawn and culled
/// add up to the total.
struct PassStats {
    std::int64_t instances = 0;
    std::int64_t instancesDrawn = 0;
    std::int64_t tiles = 0;
    std::int64_t tilesDrawn = 0;
    std::int64_t triangles = 0;
    std::int64_t drawCalls = 0;
    Culled instancesCulled;
    Culled tilesCulled;
    bool switchedOff = false; ///< and so neither drawn nor timed
    double cpuMs = 0;
    std::optional<double> gpuMs;   ///< empty until a GpuTime has brought it
    std::vector<MeshStats> meshes; ///< only with DrawSettings::statsByMesh
};

/// How long the GPU took over one pass. A real one tells only when later frames have been drawn.
struct GpuTime {
    Pass pass = Pass::Scene;
    std::size_t framesAgo = 0; ///< 0 is the frame drawn last
    double milliseconds = 0;
};

struct FrameStats {
    std::array<PassStats, allPasses.size()> passes{};
    std::int64_t uploadedBytes = 0;
    std::int64_t chunksUploaded = 0;
    std::int64_t particles = 0;
    std::int64_t gpuBytes = 0; ///< held in buffers and textures

    std::vector<Draw> draws;           ///< in order; only with DrawSettings::listDraws
    std::optional<CullingTrace> trace; ///< only with DrawSettings::traced
    ShadingFigures shading;            ///< of the inspected pass
    bool lastDrawFound = false;        ///< whether that had the draw at which it was to stop

    [[nodiscard]] const PassStats& operator[](Pass pass) const { return passes[static_cast<std::size_t>(pass)]; }
    [[nodiscard]] PassStats& operator[](Pass pass) { return passes[static_cast<std::size_t>(pass)]; }
};

} // namespace steading::scene
