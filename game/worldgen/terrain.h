// The shape of the land, and a place in it that can be settled.
#pragma once

#include "game/rules/ground.h"

#include <optional>

namespace steading {

struct TerrainPlan {
    std::uint64_t seed = 0;
    int side = 0;
    int peak = 0; ///< The height of the highest hills, in cells.
    int lakes = 0;
    int forest = 0;     ///< Roughly the percentage of the land that is wooded.
    int townRadius = 0; ///< How far round the centre the hills are eased.
    bool ridged = false;
    std::optional<Grid<int>> heightmap; ///< By corner, from 0 to `unit`.
};

struct Landscape {
    Ground ground;
    Cell centre; ///< On level, open grass, with the river and woods at hand.
};

/// With its woods and its soil, at a height over the water.
Land grassAt(const TerrainPlan& plan, Cell cell, Cell centre, int overWater);

Landscape shapeValley(const TerrainPlan& plan, unsigned threads);

} // namespace steading
