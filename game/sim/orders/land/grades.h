// The plane that levelling, raising, lowering or a ramp comes to, from the ground as it lies.
#pragma once

#include "game/base/geometry/footprint.h"
#include "game/orders/shaping.h"
#include "game/world/world.h"

namespace steading {

/// From the least corner of the area's bounds, which must lie on the map. The shaping is any but `Exact`.
Grade gradeFor(const World& world, const Footprint& area, Shaping shaping);

} // namespace steading
