// The open fields of one district. They lie on one grid, which is turned to the district's street, and each takes the
// shape of the land that is left, so that together they run up to the lanes, the shores and the woods. In a crowded
// borough they keep to the axes of the map and touch, which wastes the least.
#pragma once

#include "game/steward/land/plot_check.h"
#include "game/worldgen/towns/city_plan.h"

namespace steading {

class Patchwork {
public:
    Patchwork(const World& world, const Borough& borough, const District& district, BuildingKind kind, Covers covers);

    /// The nearest to the district's middle that has at least so many cells. Ask for the larger ones first.
    Plot next(int leastCells, RandomStream& random);

    /// Every field that is built, of this district or another.
    void keepOff(const Footprint& field);

private:
    /// In cells from the district's middle.
    static constexpr int reach = 108;

    void markTaken(Cell cell);
    bool isOpen(Cell square) const { return m_open.contains(square) && m_open[square] != 0; }
    Area largestFrom(Cell square, int depthLiked) const;
    Plot plotOver(Area squares) const;

    const World& m_world;
    const Borough& m_borough;
    BuildingKind m_kind;
    const BuildingRule& m_rule;
    Footprint m_grid;            ///< Its squares are a cell wide, and numbered from its least corner.
    Grid<std::uint8_t> m_open;   ///< By square.
    std::vector<Cell> m_squares; ///< Those that were open at first, the nearest first.
    std::size_t m_tried = 0;     ///< How many of them have no room for `m_leastCells`.
    int m_leastCells = 0;
};

} // namespace steading
