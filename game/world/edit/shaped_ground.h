// The heights and the footing that earthworks leave, with `Derived` kept in step.
#pragma once

#include "game/world/world.h"

namespace steading {

/// The height must be above zero, and the corner the least one of a cell on the map.
void shapeCorner(World& world, Cell corner, Height height);
/// For a dry cell. It never blocks the way, and opens a cliff.
void setFooting(World& world, Cell cell, Footing footing);

/// Call once a levelling has set the corners of an area, so that earlier earthworks no longer lie over it.
void forgetShaping(World& world, Area area);

/// Lays the shaped corners over `heights`, which holds the levellings already.
void layShapedGround(const ShapedGround& shaped, Grid<Height>& heights);

} // namespace steading
