// Raises the buildings of one district of a city, finished and empty, on the blocks that the plan gave it.
#pragma once

#include "game/worldgen/towns/city_plan.h"

namespace steading {

struct Workplace {
    BuildingId building;
    int staff = 0;
};

struct BuiltDistrict {
    std::vector<BuildingId> buildings;
    std::vector<BuildingId> homes;
    std::vector<Workplace> workplaces;
};

/// What finds no room is left out. Nothing is built on a street, and no route is asked for: whether the doors can be
/// reached is left to the streets.
BuiltDistrict buildDistrict(World& world, const StreetGrid& grid, const District& district, RandomStream& random);

/// Adds to a district what only the first borough has. This does ask for routes, so it is done once all else stands.
void buildCapitalWorks(World& world, const StreetGrid& grid, const District& district, RandomStream& random,
                       BuiltDistrict& built);

} // namespace steading
