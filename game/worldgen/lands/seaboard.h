// Where the sea ends and the land begins, and the river's way down to it.
#pragma once

#include "game/worldgen/lands/drainage.h"
#include "game/worldgen/terrain.h"

namespace steading {

struct Seaboard {
    Grid<int> toSea;         ///< Like `WaterMap::toShore`.
    Grid<int> headlands;     ///< Like `LandDraft::headlands`.
    std::vector<Fine> river; ///< From its source to the sea.
    Cell harbour;
};

/// Bays and beaches between headlands, islands off them, and beside the river's mouth a cove between two arms of rock.
Seaboard drawnSeaboard(const TerrainPlan& plan, unsigned threads);

/// The sea covers the low ground of `plan.heightmap`, and the river runs down its longest valley.
Seaboard seaboardOfPicture(const TerrainPlan& plan, unsigned threads);

} // namespace steading
