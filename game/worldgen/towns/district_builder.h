// Raises the buildings of one borough of a city, finished and empty, along the streets of its plan.
#pragma once

#include "game/world/world.h"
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

/// In the order of the borough's districts.
using BuiltBorough = std::vector<BuiltDistrict>;

/// All but the fields. What finds no room is left out. No route is asked for: each door has dry land between it and a
/// street of the plan, and the rest is left to those.
BuiltBorough buildBorough(World& world, const Borough& borough, RandomStream& random);

/// The fields of a crowded borough go over any street that has not been laid.
void addFields(World& world, const Borough& borough, RandomStream& random, BuiltBorough& built);

/// Adds what only the first borough has to its first workshops. The valley must have its lodes.
void buildCapitalWorks(World& world, const Borough& borough, RandomStream& random, BuiltBorough& built);

} // namespace steading
