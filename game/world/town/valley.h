// Questions about what the town's valley holds. Each goes over its few lodes at most.
#pragma once

#include "game/world/world.h"

namespace steading {

/// The percentage of its usual yield that a crop gives here.
inline int suitabilityOf(const World& world, CropKind crop)
{
    return world.state.valley.suitability[crop];
}

bool hasLode(const World& world, MineralKind mineral);

/// False for a kind that needs a lode or a sea which the valley lacks, whatever the town may earn or do.
inline bool valleyAllows(const World& world, BuildingKind kind)
{
    const BuildingRule& rule = (*world.rules)[kind];
    return (!rule.lode || hasLode(world, rule.lode)) && (rule.siting != Siting::Sea || world.rules->ground.hasSea);
}

inline bool liesOn(const Rules& rules, const Lode& lode, Cell cell)
{
    // Half a cell more rounds the disc off.
    return squaredDistance(cell, lode.middle) <= rules.valley.lodeRadius * (rules.valley.lodeRadius + 1);
}

/// Null if the valley has none of that mineral.
const Lode* nearestLode(const World& world, MineralKind mineral, Cell from);

/// Whether any cell of the area lies on any lode.
bool touchesLode(const World& world, Area area);

/// The cells of the map that lie on a lode of this mineral, the nearest first.
std::vector<Cell> cellsOfLodes(const World& world, MineralKind mineral, Cell from);

} // namespace steading
