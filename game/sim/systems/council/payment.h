// Taking what an answer or a festival costs out of the stores.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Uses up the parcels, or as much of them as no job has claimed. Goods of one use give in proportion to their stock.
void payFromStores(World& world, const std::vector<Parcel>& parcels);

} // namespace steading
