// How a scene is drawn: the player's choice of quality, and the developer's switches. Plain values, so that a panel can
// edit them without knowing the renderer.
#pragma once

#include "game/base/describe.h"

#include <cstdint>

namespace steading::scene {

STEADING_ENUM(Quality, Low, Medium, High);

/// What fills the picture.
enum class Shown : std::uint8_t { Scene, ShadowMap, Reflection };

/// Switch one off to see what it costs.
struct DrawnParts {
    bool shadowPass = true;
    bool reflectionPass = true;
    bool terrain = true;
    bool water = true;
    bool scenery = true; ///< trees, rocks, crops and buildings
    bool movers = true;
    bool particles = true;
    bool sky = true;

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
    bool statsByMesh = false;   ///< fills PassStats::meshes
    DrawnParts parts;
    Shown shown = Shown::Scene;

    bool operator==(const DrawSettings&) const = default;
};

} // namespace steading::scene
