// On each of its turns, a workplace notes what every one of its posts is doing. That is 720 looks a year for each
// worker, and costs nothing when they wake or change jobs.
#pragma once

#include "game/world/world.h"

namespace steading {

/// What a member of the building's staff is doing now.
TimeUse timeUseOf(const World& world, const Citizen& worker, const WorkYear& thisYear);

/// For a building in use, when so many of its periods have passed.
void keepTime(World& world, BuildingId id, int periods);

} // namespace steading
