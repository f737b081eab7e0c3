// Brings the requests on the boards to whoever is free to labour.
#pragma once

#include "game/sim/jobs/seeker.h"
#include "game/sim/matching/requests.h"

namespace steading {

/// Serves the nearest request of a kind for which there are goods.
bool seekDelivery(Seeker& seeker, Demand demand);

/// Clears the first site of a priority that wants labour, or brings it materials.
bool seekSiteLabour(Seeker& seeker, Priority priority);

} // namespace steading
