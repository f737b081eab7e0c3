// How deep a flood lies. The water stands highest over the river and falls away to either side, so what it reaches is
// both low and near. Depths are percentages of that which sweeps a building away, and stop at 100.
#pragma once

#include "game/world/world.h"

namespace steading {

/// `crest` is the amount of a blow that raises the river, and `force` the percentage of it that is felt at the cell.
int floodDepthAt(const World& world, Cell cell, int crest, int force);

/// A flood that is, or may come.
struct Flood {
    const HardshipRule* hardship = nullptr;
    int crest = 0;
    int force = 0;

    /// With the town's defences as they stand.
    int depthAt(const World& world, Cell cell) const;
    /// How far its surface is over the usual level of the water. It may be under the ground.
    int levelAt(const World& world, Cell cell) const;
};

/// That which is under way, or one with no depth anywhere.
Flood presentFlood(const World& world);

/// That which is foretold or under way; failing that, the highest that could be foretold now.
Flood fearedFlood(const World& world);

/// Whether the water is too deep there to work in.
bool isFlooded(const World& world, const Building& building);

} // namespace steading
