// Makes the report of the town's rank and renown.
#pragma once

#include "game/protocol/rank.h"
#include "game/world/world.h"

namespace steading::reports {

[[nodiscard]] protocol::RankReport rankReportOf(const World& world);

} // namespace steading::reports
