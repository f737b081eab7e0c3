// What the interface is told of hardships and of wear.
#pragma once

#include "game/protocol/reports/card.h"
#include "game/protocol/reports/hardship.h"
#include "game/world/world.h"

namespace steading::reports {

[[nodiscard]] protocol::HardshipReport hardshipReport(const World& world);

/// Nothing for a building that does not age, or is as good as new in a town where nothing wears.
[[nodiscard]] std::optional<protocol::UpkeepCard> upkeepCardOf(const World& world, BuildingId id);

} // namespace steading::reports
