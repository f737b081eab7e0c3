// Tells the district of many cells in turn, each at the cost of the few patches near it.
#pragma once

#include "game/world/world.h"

#include <vector>

namespace steading {

/// It holds the districts as they were when it was made.
class DistrictFinder {
public:
    explicit DistrictFinder(const World& world);

    /// Its number, or `noDistrict`.
    [[nodiscard]] int at(Cell cell) const;
    /// A building is in the district of its middle.
    [[nodiscard]] int of(const Building& building) const { return at(building.footprint.middleCell()); }

private:
    Area m_map;
    Grid<std::vector<DistrictPatch>> m_tiles; ///< The patches that reach into each.
};

} // namespace steading
