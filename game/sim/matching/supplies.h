// Staff keep their workplace stocked with the supplies that its rules list, and a dock or a yard with what is to
// be traded. They also carry what trade has brought there to the stores.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

/// Brings a building whichever of its supplies it is shortest of, among those that it may have.
bool seekSupplies(Seeker& seeker, BuildingId id);

} // namespace steading
