// Chooses the models and poses of the citizens in sight. It remembers how each was last drawn, so that they turn and
// step aside smoothly.
#pragma once

#include "game/scene_builder/scene_context.h"

namespace steading::scene_builder {

class Crowd {
public:
    /// `elapsed` is the ticks since the last call, or nothing to forget how everyone stood.
    void addTo(const SceneContext& context, const ChunksInSight& sight, std::optional<Ticks> elapsed);

private:
    struct DrawnCitizen {
        CitizenId id;
        glm::vec3 position{};
        glm::vec3 aside{}; ///< from their place in the simulation
        float yaw = 0;
        float walked = 0;
        std::uint64_t scene = 0; ///< the last that they were in
    };

    /// As they would be drawn once all easing has ended. They keep `yaw` if they have nothing to face.
    static DrawnCitizen settled(const SceneContext& context, const Citizen& citizen, float yaw);

    void add(const SceneContext& context, const Citizen& citizen, std::optional<float> eased);

    std::vector<DrawnCitizen> m_figures; ///< by slot
    std::uint64_t m_scenes = 0;
};

} // namespace steading::scene_builder
