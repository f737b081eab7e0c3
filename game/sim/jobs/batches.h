// Beginning a batch of a recipe in a building, or fetching what it lacks.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

bool seekBatch(Seeker& seeker, const Building& workplace, RecipeKind kind, TaskKind task);

/// Of the recipe that the player has chosen there, or else of whichever the town is shortest of.
bool seekAnyBatch(Seeker& seeker, const Building& workplace, TaskKind task);

} // namespace steading
