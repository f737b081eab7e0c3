// What a viewer looks at, which is all that a scene need hold. It goes to the scene builder, never to the simulation.
#pragma once

#include "game/scene/entity_ref.h"
#include "game/scene/viewer/camera.h"

#include <vector>

namespace steading::scene {

struct Sight {
    std::vector<CameraPose> cameras; ///< with none, the whole map is in sight
    float aspect = 2;                ///< the picture's width over its height
    EntityRef followed;              ///< in sight wherever it is

    bool operator==(const Sight&) const = default;
};

} // namespace steading::scene
