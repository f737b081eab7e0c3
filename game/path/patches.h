// The patches of one cluster: the sets of its cells that are joined without leaving it.
#pragma once

#include "game/path/cost_map.h"

namespace steading::path {

/// A chequerboard has this many.
inline constexpr std::uint32_t mostPatches = clusterCells / 2;

/// By `placeInCluster`: each cell's patch, from 1 in the order of their first cells, or 0 if it is blocked.
using PatchLabels = std::array<std::uint8_t, clusterCells>;

/// Returns how many patches there are.
std::uint8_t labelPatches(const CostMap& map, Cell corner, PatchLabels& labels);

} // namespace steading::path
