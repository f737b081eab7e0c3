// A great work's way from stage to stage. game/sim/systems/buildings/construction supplies and raises each course, as
// it does a tier of any other building.
#pragma once

#include "game/world/world.h"

namespace steading {

/// For a site that has just come to a stage. It does nothing unless the site is `Waiting`.
void beginStageOrAnnounceWait(World& world, BuildingId id);

/// As each month begins, so do the stages whose needs have come to be met.
void reviewGreatWorks(World& world);

/// For a site whose course has set. False if that was the last of its stage, or it has no stages.
bool beginNextCourse(World& world, BuildingId id);

/// Adds a tier, with all that its stage brings. The caller then sets the building's `Stage`.
void completeTier(World& world, BuildingId id);

/// What holds up a site, of the things that can hold up only a great work.
Reason delayOfGreatWork(const World& world, const Building& site);

} // namespace steading
