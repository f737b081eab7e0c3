// The cart or the wagon that goes with a carter, and the goods on it.
#pragma once

#include "game/scene_builder/scene_context.h"

namespace steading::scene_builder {

/// The task whose cart they have with them: on the job, or with a load that no arms could hold. None otherwise.
TaskKind cartWith(const World& world, const Citizen& citizen);

/// Adds it round the carter's body, so that the two move as one.
void addCart(const SceneContext& context, const Citizen& carter, TaskKind task, scene::Instance body);

} // namespace steading::scene_builder
