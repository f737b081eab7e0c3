// The light and the state of growing things, as smooth functions of the time of year and the weather.
#pragma once

#include "game/scene/scene.h"

namespace steading::scene {

/// Light is linear. Haze and zenith are colours as they appear on the screen.
struct Atmosphere {
    glm::vec3 toSun{};
    glm::vec3 sunlight{};
    glm::vec3 skylight{};
    glm::vec3 haze{};
    glm::vec3 zenith{};

    // Shares, from 0 to 1.
    float freshness = 0; ///< the pale green of spring
    float blossom = 0;
    float fruit = 0;
    float autumn = 0;
    float leafFall = 0;
    float lamplight = 0; ///< how brightly windows glow
};

[[nodiscard]] Atmosphere atmosphereOf(const Weather& weather);

} // namespace steading::scene
