// What orders, rules and the interface share about roadworks that are no roads: earthworks and tunnels.
#pragma once

#include "game/base/cell.h"

namespace steading {

/// Only `Paving` is laid as a road or a bridge. `Cut` and `Fill` are earthworks, and a `Wreck` is what is left of a
/// broken bridge.
STEADING_ENUM(RoadSort, Paving, Cut, Fill, Tunnel, Wreck);

STEADING_ENUM(Shaping,
              Level,  // flat, at the mean height
              Raise,  // flat, at the highest corner; or a step higher, if it is flat already
              Lower,  // likewise, at the lowest
              Ramp,   // an even slope along the longer side, from the height of one end to that of the other
              Exact); // to a given grade

/// A plane, in 256ths of a cell: its height at one corner, and its rise for each cell east and south of that.
struct Grade {
    std::int16_t height = 0;
    std::int16_t riseX = 0;
    std::int16_t riseY = 0;

    constexpr int at(Cell offset) const { return height + riseX * offset.x + riseY * offset.y; }
    constexpr bool operator==(const Grade&) const = default;
};
STEADING_DESCRIBE_ROW(Grade, height, riseX, riseY);

} // namespace steading
