// What the view tells the game about its camera. Only the scene builder hears it.
#pragma once

#include "game/scene/viewer/sight.h"

namespace steading::protocol {

/// Says what scenes should hold from now on. Every game begins with its opening view.
struct Look {
    scene::Sight sight;
};

} // namespace steading::protocol
