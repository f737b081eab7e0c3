// All that one frame will draw, decided before any of it is sent to OpenGL.
#pragma once

#include "game/render/renderer.h"
#include "game/scene/atmosphere.h"
#include "game/scene/culling/culling_lines.h"

namespace steading::render {

/// The size at which the picture for a surface is drawn.
[[nodiscard]] glm::ivec2 scaledSize(const Surface& surface, float renderScale);

struct CulledView {
    scene::PassView view;
    scene::DrawList list;
};

/// Keep one from frame to frame: it reuses its memory, and remembers where culling was frozen.
struct FramePlan {
    glm::ivec2 size{}; ///< of the scene pass, in pixels
    scene::QualityPlan quality;
    scene::Viewpoint viewpoint;
    scene::Atmosphere air;

    std::vector<CulledView> shadows;
    CulledView reflection;
    CulledView main;
    std::optional<scene::CameraPose> frozenAt;

    std::vector<scene::Emitter> emitters;
    int weatherParticles = 0;
    std::vector<std::pair<scene::Instance, scene::Colour>> ghosts;
    std::vector<scene::OverlayVertex> overlayTriangles;
    std::vector<scene::OverlayVertex> toolTriangles;
    std::vector<scene::OverlayVertex> debugLines;

    /// Culls every view, and counts what each keeps and leaves out.
    void update(const scene::Scene& scene, const Shot& shot, const Surface& surface, scene::FrameStats& stats);
};

} // namespace steading::render
