// What the ground as generated says to someone who lays out streets: where they can run, and which way the shores and
// the slopes lie.
#pragma once

#include "game/base/geometry/angle.h"
#include "game/rules/ground.h"

#include <optional>

namespace steading {

/// A way that streets should run along or across, and how much that matters, in percent.
struct Grain {
    Angle angle;
    int strength = 0;
};

/// Straight uphill, and as long as the ground rises in eight cells.
Point slopeAt(const Ground& ground, Cell cell);

/// Straight away from the water within `reach` cells; no way at all if there is none.
Point inlandAt(const Ground& ground, Cell cell, int reach);

/// On the map, and neither water nor a cliff.
bool isDryLand(const Ground& ground, Cell cell);
bool isDryBetween(const Ground& ground, Cell from, Cell to);

class LieOfLand {
public:
    /// In tenths of a cell. Water that is further off is not looked for.
    static constexpr std::int16_t furthestWater = 340;

    LieOfLand(const Ground& ground, Area area);

    /// Up to `furthestWater`. Outside the area, that of the nearest cell inside.
    int toWater(Cell cell) const;
    /// Straight away from the nearest water.
    Angle inland(Cell cell) const;
    /// Of a shore if one is near, or else of the slope.
    Grain grainAt(Cell cell) const;

    /// In percent, up or down.
    int gradient(Cell from, Cell to) const;
    /// Whether a street can go straight from one cell to another near it, clear of the water's edge.
    bool bearsStreet(Cell from, Cell to) const;
    /// Where a street that crosses the water this way would stand on firm ground again, if a bridge could span it.
    std::optional<Cell> landingFrom(Cell bank, Angle heading) const;

private:
    const Ground& m_ground;
    Area m_area;
    Grid<std::int16_t> m_toWater;
};

} // namespace steading
