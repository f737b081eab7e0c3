// Turns a design into meshes: one for each level of detail, with building stages and occlusion baked in.
#pragma once

#include "game/scene/models/part.h"

namespace steading::scene {

[[nodiscard]] Model meshed(const Design& design);

} // namespace steading::scene
