// What a player is told about one citizen, building or thing on the land.
#pragma once

#include "game/protocol/reports/card.h"

namespace steading {
struct World;
}

namespace steading::reports {

[[nodiscard]] protocol::Card cardOf(const World& world, EntityRef entity);

} // namespace steading::reports
