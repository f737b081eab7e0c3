// Which chunks can matter to a camera: those in its picture, those that cast a shadow into it or show in its water, and
// those round the middle of the picture, whose particles are ranked and whose sounds are heard. It needs only a chunk's
// extent, so it answers before the chunk is built, and it never leaves out one that could change a pixel.
#pragma once

#include "game/scene/scene.h"

namespace steading::scene {

/// Emitters are looked for this many cells from the middle of the picture. Nothing further off is heard.
constexpr float surroundingsReach = 110;

/// How far past its chunk a tree, a herd or a puff of dust may reach, with a shadow's filtering.
constexpr float chunkOverhang = 8;

enum class Nearness : std::uint8_t { OutOfSight, Distant, Near };

/// How much room the camera is left to move in.
enum class Leeway : std::uint8_t { None, Half, Full };

class FieldOfView {
public:
    /// Of the scene it reads only the weather, the lowest ground and the water table.
    FieldOfView(const Viewpoint& viewpoint, const Scene& scene, Leeway leeway);

    [[nodiscard]] Nearness nearnessOf(const Chunk& chunk) const;

private:
    [[nodiscard]] float marginAt(float distance) const;
    [[nodiscard]] bool shows(const Box& box) const;

    Viewpoint m_viewpoint;
    Frustum m_picture;
    glm::vec3 m_fall; ///< how far a shadow travels for each cell that it drops
    float m_lowestGround;
    std::shared_ptr<const WaterTable> m_water;
    float m_leeway;
};

/// Whether every chunk that can matter to a camera is up to date, so that its picture is that of the whole world.
[[nodiscard]] bool covers(const Scene& scene, const CameraPose& camera, float aspect, Leeway leeway = Leeway::None);

} // namespace steading::scene
