// Finds what holds each good back. It takes the ways in which the makers have lately lost time, the largest first,
// and names the first whose cause is still there. If they wait for an input, it follows that up the chain.
#pragma once

#include "game/protocol/reports/chains.h"
#include "game/world/world.h"

#include <optional>
#include <vector>

namespace steading::reports {

/// By good. None for one that nobody makes or wants, or whose makers keep up and lose little time.
std::vector<std::optional<protocol::Bottleneck>> bottlenecksOf(const World& world);

} // namespace steading::reports
