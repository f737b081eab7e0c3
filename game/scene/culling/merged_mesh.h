// A far chunk's scenery as one mesh, so that a whole wood costs one draw call and no test for each tree.
#pragma once

#include "game/scene/models/model_library.h"

namespace steading::scene {

/// The coarsest level of every instance, measured from the middle of the scenery's bounds. Seasons still colour it.
[[nodiscard]] Mesh mergedMesh(const Props& scenery, const ModelLibrary& models);

} // namespace steading::scene
