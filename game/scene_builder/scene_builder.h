// Turns the world into scenes. It builds only what is in sight, rebuilds only the chunks that changed, and only reads
// the world.
#pragma once

#include "game/base/result.h"
#include "game/scene/viewer/sight.h"

#include <memory>

namespace steading {
struct World;
}

namespace steading::scene_builder {

/// Enough for the whole of a large map, and for the widest view of any.
constexpr std::size_t mostKeptOutOfSight = 512;
/// Of the stamped chunks in sight that are far from the middle of the picture, so many are rebuilt in one update.
constexpr std::size_t mostDistantChunksInUpdate = 12;

/// How the world came to be as it is since the last scene.
enum class Continuity {
    Played,   ///< by ticks and orders: movers glide from where they were, and growth is eased
    Restored, ///< by a seek or a load, or it is another world: changes are found by content, and nothing is eased
};

class SceneBuilder {
public:
    /// Meshes the models. Heavy work, here and in the first scene, uses `threads` threads; 0 means every core.
    static Result<std::unique_ptr<SceneBuilder>> create(unsigned threads = 0);
    ~SceneBuilder();

    /// Call it once an update, paused or not, since easing goes on while paused. It returns the same pointer as last
    /// time when nothing that can be seen has changed.
    std::shared_ptr<const scene::Scene> build(const World& world, Continuity continuity,
                                              const scene::Sight& sight = {});

    /// Whether the last scene leaves distant changes for the next.
    [[nodiscard]] bool behind() const;

private:
    struct Parts;
    explicit SceneBuilder(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace steading::scene_builder
