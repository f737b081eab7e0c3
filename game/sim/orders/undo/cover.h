// Few rectangles or straight runs that take in the cells that are wanted, and none that must be left alone.
#pragma once

#include "game/base/cell.h"

#include <functional>
#include <vector>

namespace steading {

/// What an order would do to a cell.
enum class CellEffect : std::uint8_t { None, Wanted, Unwanted };
using EffectAt = std::function<CellEffect(Cell)>;

/// The least area that holds both.
inline Area spanning(Area one, Area other)
{
    return {Area::between(one.min, other.min).min, Area::between(one.max, other.max).max};
}

/// They lie within the area, and do not overlap.
std::vector<Area> coverWithRectangles(Area area, const EffectAt& effectAt);

/// Each is one cell wide or one cell high, and holds only wanted cells.
std::vector<Area> coverWithRuns(Area area, const EffectAt& effectAt);

} // namespace steading
