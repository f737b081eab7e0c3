// What a player is told about one citizen, building or thing on the land.
#pragma once

#include "game/protocol/town_report.h"

namespace steading {
struct World;
}

namespace steading::present {

[[nodiscard]] protocol::Card cardOf(const World& world, EntityRef entity);

} // namespace steading::present
