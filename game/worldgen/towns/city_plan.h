// Divides the land among the districts of a city, before anything stands on it. A city is one borough or many, side by
// side. Each has a plan of streets like the steward's, and its districts gather round junctions of that.
#pragma once

#include "game/steward/land/streets/street_plan.h"
#include "game/worldgen/towns/districts.h"

namespace steading {

struct District {
    DistrictKind kind;
    Cell middle;
};

struct Borough {
    Cell slot;                    ///< Its place among the others: those next to it differ by one step.
    std::vector<Cell> neighbours; ///< Their centres.
    StreetPlan streets;
    std::vector<District> districts; ///< As in `boroughLayout`.

    bool crowded = false; ///< By its neighbours, so that its farms must take whatever land is left.

    Cell centre() const { return streets.centre; }
    /// Whether no other borough's centre is nearer, or the cell lies at most so many cells beyond where one is.
    bool holds(Cell cell, int beyond = 0) const;
    /// The one whose middle is nearest, for its size.
    const District& districtAt(Cell cell) const;
    /// Whether the cell is kept for the foresters of some other district than this.
    bool isWoodsOfAnother(const District& district, Cell cell) const;
    /// Whether dry land leads from a door to one of its streets.
    bool serves(const Ground& ground, Cell door) const { return waypointServing(streets, ground, door) != noIndex; }
};

struct CityPlan {
    std::vector<Borough> boroughs; ///< From the middle of the map outwards.

    Cell centre() const { return boroughs.front().centre(); }
};

/// It reads only the heights and the water, so the plan of a city can be had again from its world.
CityPlan planCity(const Ground& ground, std::uint64_t seed, int people);

/// Crowded boroughs have too little land to feed themselves on any but the best.
void enrichSoil(Ground& ground, const CityPlan& plan);

/// Makes trees take root readily in the woodland, and seldom in the other districts.
void zoneWoods(Ground& ground, const CityPlan& plan);

} // namespace steading
