// The land as generated. It never changes: levelling lies over it in `State`, and `heightAt` reads the two together.
#pragma once

#include "game/base/containers/grid.h"
#include "game/base/result.h"

namespace steading {

/// In 256ths of a cell. All water lies at height 0.
using Height = std::int16_t;
constexpr int heightPerCell = 256;

/// A cliff is too steep to walk on. Merchants can reach `River`, but not `Lake`.
STEADING_ENUM(Terrain, Grass, Sand, Rock, Cliff, Lake, River);

constexpr bool isWater(Terrain terrain)
{
    return terrain == Terrain::Lake || terrain == Terrain::River;
}

struct Land {
    Terrain terrain = Terrain::Grass;
    std::uint8_t woodland = 0; ///< How readily wild trees take root, in percent.
    std::uint8_t soil = 0;     ///< Fertility in percent.
};
STEADING_DESCRIBE_ROW(Land, terrain, woodland, soil);

struct Ground {
    Grid<Land> cells;
    Grid<Height> corners;    ///< One wider and deeper: corner (x, y) is the least corner of cell (x, y).
    std::vector<Cell> river; ///< Its middle, cell by cell, from where it enters the map to where it leaves.
};
STEADING_DESCRIBE(Ground, cells, corners, river);

std::uint64_t digestOf(const Ground& ground);

/// Safe on anything that a file may hold.
Result<> checkGround(const Ground& ground);

} // namespace steading
