// Passes a store's settings and routes on to the building that takes its place, when it is upgraded or moved.
#pragma once

#include "game/world/world.h"

namespace steading {

struct StoreDuties {
    StoreSettings settings;
    std::vector<std::size_t> routesFrom; ///< Places in `Town::cartRoutes`, like the next.
    std::vector<std::size_t> routesTo;
};

/// Call before the old building goes. A building that is no store has none.
StoreDuties dutiesOf(const World& world, BuildingId id);

/// Call once its successor is placed, with no change to the routes in between.
void handOver(World& world, const StoreDuties& duties, BuildingId successor);

} // namespace steading
