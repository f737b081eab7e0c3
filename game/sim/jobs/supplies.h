// Keeping buildings stocked with the supplies that their rules list, and docks with what is on offer.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

/// Brings a building whichever of its supplies it is shortest of.
bool seekSupplies(Seeker& seeker, BuildingId id);

/// For a service, such as a shelter, that has no staff to stock it.
bool seekUnstaffedSupplies(Seeker& seeker);

} // namespace steading
