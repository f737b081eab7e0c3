// The land as generated. It never changes: levelling lies over it in `State`, and `heightAt` reads the two together.
#pragma once

#include "game/base/containers/grid.h"
#include "game/base/result.h"

namespace steading {

/// In 256ths of a cell. The sea, and the lowest water of any land, lies at height 0.
using Height = std::int16_t;
constexpr int heightPerCell = 256;

/// A cliff is too steep to walk on, and so is the face of a waterfall. `River` is water that runs, and can turn a
/// wheel.
STEADING_ENUM(Terrain, Grass, Sand, Rock, Cliff, Lake, River, Sea);

constexpr bool isWater(Terrain terrain)
{
    return terrain == Terrain::Lake || terrain == Terrain::River || terrain == Terrain::Sea;
}

struct Land {
    Terrain terrain = Terrain::Grass;
    std::uint8_t woodland = 0; ///< How readily wild trees take root, in percent.
    std::uint8_t soil = 0;     ///< Fertility in percent.
};
STEADING_DESCRIBE_ROW(Land, terrain, woodland, soil);

struct Waterfall {
    Cell lip;
    Cell foot;
    Height drop = 0;
    std::int16_t width = 0; ///< In cells.
};
STEADING_DESCRIBE_ROW(Waterfall, lip, foot, drop, width);

struct Ground {
    // In `outbound`, beside the indexes of `neighbourSteps`.
    static constexpr std::uint8_t offTheMap = 8;
    static constexpr std::uint8_t noBoats = 9;

    Grid<Land> cells;
    Grid<Height> corners;    ///< One wider and deeper: corner (x, y) is the least corner of cell (x, y).
    std::vector<Cell> river; ///< Its middle, cell by cell, from where it enters the map to where it leaves or ends.

    // These are empty in a valley, whose river has no fall and carries boats from end to end.
    Grid<Height> waterLevels;               ///< By corner. Under dry land they run from one water's level to the next.
    std::vector<std::vector<Cell>> streams; ///< Like `river`.
    std::vector<Waterfall> falls;
    Grid<std::uint8_t> outbound; ///< By cell: a boat's next step on its way off the map.
    bool hasSea = false;
};
STEADING_DESCRIBE(Ground, cells, corners, river, waterLevels, streams, falls, outbound, hasSea);

/// The height of the water at a cell's least corner; on dry land, that at which water would stand there.
inline Height waterLevelAt(const Ground& ground, Cell corner)
{
    return ground.waterLevels.contains(corner) ? ground.waterLevels[corner] : Height{0};
}

/// Whether water runs down the face of a fall in this cell.
inline bool isWaterfall(const Ground& ground, Cell cell)
{
    return ground.cells[cell].terrain == Terrain::Cliff && ground.corners[cell] < waterLevelAt(ground, cell);
}

std::uint64_t digestOf(const Ground& ground);

/// Safe on anything that a file may hold.
Result<> checkGround(const Ground& ground);

} // namespace steading
