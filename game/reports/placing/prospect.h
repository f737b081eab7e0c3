// What a building would give if it stood somewhere. It is an estimate for the player, which nothing in the game reads.
#pragma once

#include "game/protocol/placing/order_preview.h"

namespace steading {
struct World;
}

namespace steading::reports {

/// The footprint must lie on the map.
protocol::Prospect prospectOf(const World& world, BuildingKind kind, const Footprint& footprint);

} // namespace steading::reports
