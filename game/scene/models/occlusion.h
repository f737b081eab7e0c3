// Bakes into each vertex how much of the sky it sees, which darkens corners, eaves and the insides of trees.
#pragma once

#include "game/scene/models/mesh.h"

namespace steading::scene {

void bakeOcclusion(Mesh& mesh);

} // namespace steading::scene
