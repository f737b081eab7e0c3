// Divides the land among the districts of a city, before anything stands on it. A city is one borough or many, side by
// side, and each is turned and bent to suit its ground.
#pragma once

#include "game/rules/ground.h"
#include "game/worldgen/towns/districts.h"
#include "game/worldgen/towns/street_grid.h"

namespace steading {

struct District {
    DistrictKind kind;
    Cell middle;              ///< A crossing.
    std::vector<Cell> blocks; ///< From the middle outwards. No block is in two districts.
};

struct Borough {
    Cell slot;                       ///< Its place among the others: those next to it differ by one step.
    std::vector<District> districts; ///< As in `boroughLayout`.

    Cell centre() const { return districts.front().middle; }
};

struct CityPlan {
    StreetGrid grid;
    std::vector<Borough> boroughs; ///< From the middle of the map outwards.

    /// The cell at the centre of the whole.
    Cell centre() const { return grid.cellOf(boroughs.front().centre()); }
};

/// It reads only the heights and the water, so the plan of a city can be had again from its world.
CityPlan planCity(const Ground& ground, std::uint64_t seed, int people);

/// Makes trees take root readily in the woodland, and seldom in the other districts.
void zoneWoods(Ground& ground, const CityPlan& plan);

} // namespace steading
