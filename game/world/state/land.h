// What lies on the land between the buildings.
#pragma once

#include "game/rules/ground.h"
#include "game/world/state/citizen.h"

namespace steading {

STEADING_ENUM(ClearMark, None, Clear, Urgent);

/// A tree, a rock, a wild plant, a stump or a pile of goods. A cell holds at most one, and none blocks the way.
struct Feature {
    Cell cell;
    Tick updated;
    std::uint32_t ageMonths = 0;
    std::uint16_t growth = 0; ///< Up to `fullGrowth`.
    Load pile;
    FeatureKind kind;
    ClearMark mark = ClearMark::None;
};
STEADING_DESCRIBE_ROW(Feature, cell, updated, ageMonths, growth, pile, kind, mark);

/// Deer, or a shoal of fish. It ambles from `from` to `cell` in the `herdStride` ticks after `moved`.
struct Herd {
    Cell cell;
    Cell from;
    Cell range; ///< The middle of the land that it keeps to.
    Tick moved;
    Tick updated;
    std::uint16_t animals = 0;
    WildlifeKind kind;
    std::uint8_t heading = 0; ///< An index in `neighbourSteps`.
};
STEADING_DESCRIBE_ROW(Herd, cell, from, range, moved, updated, animals, kind, heading);

constexpr Ticks herdStride = 3 * ticksPerSecond;

/// Of a cell's least corner, and then of those east, south and south-east of that.
using CornerHeights = std::array<Height, 4>;

/// One cell of road to be laid or, with no kind, taken up. By its kind it may be an earthwork or a portal instead.
struct Roadwork {
    Cell cell;
    RoadKind kind;
    Priority priority = Priority::Normal;
    std::uint16_t awaited = 0; ///< People who must come back over a bridge before it is taken up.
    CornerHeights aims{};      ///< That an earthwork gives the cell.
    std::uint8_t stints = 0;   ///< That an earthwork still takes.
    bool planned = false;      ///< Nobody works on it until it is released.
};
STEADING_DESCRIBE_ROW(Roadwork, cell, kind, priority, awaited, aims, stints, planned);

struct Surface {
    RoadKind road;
    std::uint8_t wear = 0; ///< From footsteps; it grows over again. A path shows from about `wornPath`.
};
STEADING_DESCRIBE_ROW(Surface, road, wear);

constexpr int wornPath = 32;

/// What farming has done to a cell.
struct FarmedCell {
    std::int8_t change = 0; ///< From the soil of the ground as generated.
    CropKind lastCrop;      ///< That was reaped here.

    bool operator==(const FarmedCell&) const = default;
};
STEADING_DESCRIBE_ROW(FarmedCell, change, lastCrop);

/// Sets every corner of the area's cells to one height. Later ones lie over earlier ones.
struct Levelling {
    Area area;
    Height height = 0;
};
STEADING_DESCRIBE_ROW(Levelling, area, height);

} // namespace steading
