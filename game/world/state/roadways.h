// What roads are besides their cells: the curves that they follow, and their tunnels. And what earthworks have made of
// the ground.
#pragma once

#include "game/base/containers/pool.h"
#include "game/base/containers/sparse_grid.h"
#include "game/base/geometry/curve.h"
#include "game/rules/ground.h"

namespace steading {

/// It is a way between its two portals alone. The land over it stays as it was.
struct Tunnel {
    Cell from;
    Cell to;
    std::uint16_t stintsLeft = 0; ///< Of digging, at either portal. With none, it is open.
    std::uint16_t stintsDone = 0;

    constexpr bool isOpen() const { return stintsLeft == 0; }
    constexpr bool joins(Cell one, Cell other) const
    {
        return (from == one && to == other) || (from == other && to == one);
    }
    constexpr Cell otherPortal(Cell portal) const { return portal == from ? to : from; }
};
STEADING_DESCRIBE_ROW(Tunnel, from, to, stintsLeft, stintsDone);

/// A trip may have to try each of them.
constexpr std::size_t mostTunnels = 32;

struct Roadways {
    Pool<Curve> curves;                 ///< Each lasts while a cell follows it.
    SparseGrid<std::uint16_t> followed; ///< The slot of a cell's curve, plus one.
    std::vector<Tunnel> tunnels;
    std::vector<Tunnel> abandoned; ///< Called off half dug, the oldest first. No more than `mostTunnels` are kept.
};
STEADING_DESCRIBE(Roadways, curves, followed, tunnels, abandoned);

/// How a cell is to walk on since earthworks moved its corners. None of these blocks the way.
STEADING_ENUM(Footing, AsGenerated, Gentle, Rough, Steep);

struct ShapedGround {
    SparseGrid<Height> corners; ///< They lie over the levellings. Zero where no earthwork has set one.
    SparseGrid<Footing> footing;
};
STEADING_DESCRIBE(ShapedGround, corners, footing);

} // namespace steading
