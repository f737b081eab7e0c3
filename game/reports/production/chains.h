// Makes the report of the production chains. It walks every workplace.
#pragma once

#include "game/protocol/reports/chains.h"
#include "game/world/world.h"

namespace steading::reports {

std::vector<protocol::ChainStep> chainStepsOf(const Rules& rules);

/// With the flows of so many months.
protocol::ChainsReport chainsOf(const World& world, int months = monthsPerYear);

} // namespace steading::reports
