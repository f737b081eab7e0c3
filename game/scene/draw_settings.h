// How a scene is drawn: the player's choice of quality, and the developer's switches. Plain values, so that a panel can
// edit them without knowing the renderer.
#pragma once

#include "game/base/describe.h"
#include "game/scene/entity_ref.h"
#include "game/scene/inspection/draws.h"
#include "game/scene/inspection/shading.h"
#include "game/scene/passes.h"

#include <array>
#include <cstdint>
#include <optional>

namespace steading::scene {

STEADING_ENUM(Quality, Low, Medium, High);

/// Shows a pass's own picture in the view, or only part of its draws, or in false colours.
struct Inspection {
    Pass pass = Pass::Scene;
    Shading shading = Shading::Lit;
    std::optional<DrawKey> lastDraw; ///< the pass stops after it, and it is highlighted

    [[nodiscard]] bool active() const { return *this != Inspection(); }
    bool operator==(const Inspection&) const = default;
};

/// Switch one off to see what it costs.
struct DrawnParts {
    bool terrain = true;
    bool water = true;
    bool scenery = true; ///< trees, rocks, crops and buildings
    bool movers = true;
    bool particles = true;
    bool sky = true;
    std::array<bool, allPasses.size()> passesOff{};

    [[nodiscard]] bool has(Pass pass) const { return !passesOff[static_cast<std::size_t>(pass)]; }
    void set(Pass pass, bool on) { passesOff[static_cast<std::size_t>(pass)] = !on && infoOf(pass).optional; }
    bool operator==(const DrawnParts&) const = default;
};

/// In pixels. Every OpenGL 3.3 device that is still in use can draw this large.
constexpr int longestPictureSide = 8192;

struct DrawSettings {
    static constexpr float leastRenderScale = 0.25F;
    static constexpr float greatestRenderScale = 2;

    Quality quality = Quality::High;
    float renderScale = 1;      ///< of the picture's width and height
    bool reducedMotion = false; ///< what moves only for show stands still

    bool cull = true;           ///< off, every visibility test passes; detail levels and draw order stay
    bool freezeCulling = false; ///< culls from where the camera stood when this was set, and draws those frusta
    bool showBounds = false;    ///< draws the boxes of tiles and the spheres of instances
    DrawnParts parts;
    Inspection inspection;

    // These change no pixel.
    bool statsByMesh = false; ///< fills PassStats::meshes
    bool listDraws = false;   ///< fills FrameStats::draws, for which the frame waits for the GPU
    EntityRef traced;         ///< fills FrameStats::trace

    bool operator==(const DrawSettings&) const = default;
};

} // namespace steading::scene
