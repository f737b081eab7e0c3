// How long it takes to walk to each cell, by the same costs as routes are searched with.
#pragma once

#include "game/protocol/reports/overlay.h"
#include "game/world/world.h"

#include <span>

namespace steading::reports {

class WalkingTimes {
public:
    /// From the nearest of the starts, for the cells of `wanted` at least.
    WalkingTimes(const World& world, std::span<const Cell> starts, Area wanted);

    /// From 1 to `protocol::walkingBands`, or 0 for what lies further or cannot be reached.
    int bandAt(Cell cell) const;

private:
    std::size_t placeOf(Cell cell) const;

    Area m_area;
    int m_costPerBand;
    std::vector<int> m_costs;
};

} // namespace steading::reports
