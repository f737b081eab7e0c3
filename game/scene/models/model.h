// One drawable thing, meshed at each level of detail. Its origin is on the ground, and its front faces +z.
#pragma once

#include "game/scene/frame_stats.h"
#include "game/scene/models/mesh.h"
#include "game/scene/models/sound_source.h"
#include "game/scene/scene.h"

#include <string>

namespace steading::scene {

STEADING_ENUM(Shadow, Cast, Blob, None); ///< Blob casts on medium and high, and is a dark spot where it does not.

struct Model {
    std::string name;
    std::array<Mesh, detailLevels> levels; ///< a model vanishes at the distance of an empty level
    std::int64_t budget = 1500;            ///< the most triangles that level 0 should have
    float detail = 1;                      ///< scales the distances at which the levels change
    Shadow shadow = Shadow::Cast;
    glm::vec3 pivot{};     ///< the axle of what spins; for a creature, its legs' length, then its neck's y and z
    glm::vec2 footprint{}; ///< the cells that it was made to fill
    std::vector<Emitter> emitters; ///< at work while an instance is active
    std::vector<SoundSource> sounds;

    Box bounds;           ///< at rest
    Sphere sphere;        ///< on the vertical axis, round all that its movement can reach
    bool jointed = false; ///< does more than sway, and so needs the costlier shader
    bool foliage = false; ///< a tree or a bush
};

} // namespace steading::scene
