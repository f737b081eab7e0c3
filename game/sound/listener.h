// Decides what is heard from where the camera is, and tells a mixer. It reads only the scene.
#pragma once

#include "game/scene/viewer/camera.h"
#include "game/sound/mixer.h"

namespace steading::sound {

class Listener {
public:
    /// `seconds` is the time that has passed for the player since the last call. Sounds keep to that time, so a higher
    /// speed does not multiply them; and the town makes none unless it is being played forwards.
    void hear(const scene::Scene& scene, const scene::CameraPose& camera, float seconds, Mixer& mixer);

private:
    SoundRandom m_random{7};
    float m_clock = 0; ///< the animation's own, while the game runs at speed 1
    float m_waited = 0;
    std::uint32_t m_tick = 0;
};

} // namespace steading::sound
