// What makes one kind of land differ from another: its waters, its hills, and where its founders would like to be.
// `shapeLand` makes ground of any draft in the same way.
#pragma once

#include "game/worldgen/lands/drainage.h"
#include "game/worldgen/terrain.h"

#include <functional>

namespace steading {

struct LandDraft {
    Drainage drainage;
    Cell haven;           ///< On water that boats reach. The town is founded near it.
    int havenReach = 30;  ///< How many cells from it count as near.
    Grid<int> hills;      ///< By corner: how high they would stand over the water if none were near.
    int foothills = 0;    ///< In how many cells from a shore they reach that height.
    int townRoom = 22;    ///< How far from the town they begin.
    int treeLine = 0;     ///< The height, in cells, at which the woods have given way to moor.
    bool benched = false; ///< Its hills rise in crags with turf between.

    // By corner, on a coast only.
    Grid<int> toSea;     ///< Like `WaterMap::toShore`.
    Grid<int> headlands; ///< The height of the ground that meets the sea as a cliff.
};

LandDraft draftCoast(const TerrainPlan& plan, unsigned threads);
LandDraft draftHighlands(const TerrainPlan& plan, unsigned threads);
LandDraft draftLakes(const TerrainPlan& plan, unsigned threads);

/// Lakes, one at most in each square of a grid.
struct MereSowing {
    int spacing = 0; ///< In cells, like the next three.
    int leastBreadth = 0;
    int mostBreadth = 0;
    int clearance = 0;
    int stretch = 100; ///< The most length, as a percentage of the breadth.
    Cell grain{1, 0};
    /// The level that one would have there; none where none may lie.
    std::function<std::optional<int>(Cell)> levelAt;
};

void sowMeres(Drainage& drainage, const TerrainPlan& plan, const MereSowing& sowing, RandomStream& random);

/// Falls for a river, from index `lowest` upstream: close together at first, and no more than `total` high in all.
std::vector<Brook::Fall> staircase(int lowest, int spacing, int usualDrop, int total, RandomStream& random);

} // namespace steading
