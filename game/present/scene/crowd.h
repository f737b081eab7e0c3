// Dresses and poses the citizens. It remembers how each was last drawn, so that they turn and step aside smoothly.
#pragma once

#include "game/present/scene/setting.h"

namespace steading::present {

class Crowd {
public:
    /// `elapsed` is the ticks since the last call, or nothing to forget how everyone stood.
    void addTo(const Setting& setting, std::optional<Ticks> elapsed);

private:
    struct Figure {
        CitizenId id;
        glm::vec3 position{};
        glm::vec3 aside{}; ///< from their place in the simulation
        float yaw = 0;
        float walked = 0;
    };

    /// The figure as it would stand after any amount of time. Its yaw is `yaw` if nothing holds its eye.
    static Figure settled(const Setting& setting, const Citizen& citizen, float yaw);

    std::vector<Figure> m_figures; ///< by slot
};

} // namespace steading::present
