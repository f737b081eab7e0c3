// Puts a town's bottlenecks in the order in which they want mending.
#pragma once

#include "game/protocol/reports/chains.h"

#include <optional>
#include <span>
#include <vector>

namespace steading::reports {

/// For each distinct bottleneck that does harm, the good furthest down the chain that it holds back.
std::vector<GoodKind> worstFirst(std::span<const std::optional<protocol::Bottleneck>> bottlenecks);

} // namespace steading::reports
