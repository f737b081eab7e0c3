// The parts of the town's report that are being watched.
#pragma once

#include "game/protocol/town_report.h"
#include "game/protocol/watch.h"

namespace steading {
struct World;
}

namespace steading::present {

[[nodiscard]] protocol::TownReport townReport(const World& world, const protocol::Watch& watch);

} // namespace steading::present
