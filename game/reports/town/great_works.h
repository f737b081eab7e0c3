// What the interface is told of great works: their stages, and how far a site has come.
#pragma once

#include "game/protocol/reports/card.h"
#include "game/world/world.h"

namespace steading::reports {

std::vector<protocol::StageInfo> stagesOf(const BuildingRule& rule);

/// Its present course, what that takes, and what it waits for.
void addRaising(protocol::BuildingCard& card, const World& world, const Building& site);

} // namespace steading::reports
