// How worn a building is, what that costs those in it, and what its mending needs.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Percent; zero for a building that does not age.
inline int wearOf(const World& world, BuildingId id)
{
    return world.state.buildingParts.upkeep.valueOf(id).wear;
}

/// Whether it shows, and has begun to cost those in it.
inline bool isWorn(const World& world, BuildingId id)
{
    return wearOf(world, id) >= std::max(world.rules->upkeep.wornAt, 1);
}

/// In percent of the pace that each building's life assumes. Zero while nothing wears.
int wearPace(const World& world);

/// The percentage by which work in it is slower.
int slowingOf(const World& world, BuildingId id);

/// The percentage by which it burns more fuel, and its stock spoils sooner.
int leakingOf(const World& world, BuildingId id);

/// What a builder brings on the next visit, whether or not that is due: each of its main materials in turn. The
/// building must be one that ages.
Goods nextMaterialOf(const World& world, BuildingId id);

/// The same if a visit is due, and otherwise none.
Goods mendingDue(const World& world, BuildingId id);

} // namespace steading
