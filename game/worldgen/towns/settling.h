// What makes bare buildings a going concern, in a ready-made town of any size: stock on the farms, families in the
// homes, and goods in the stores.
#pragma once

#include "game/world/world.h"

#include <span>

namespace steading {

/// Every kind of seed, and targets high enough to keep the trades of so many people busy.
void setPolicies(World& world, int people);

/// Fills a pasture with animals, by default of each kind in turn, and an orchard with grown trees. Any other building
/// is left as it is.
void stockFarm(World& world, BuildingId id, RandomStream& random, LivestockKind livestock = {});

/// Adds families to the homes in turn, of which there must be one. They have `familySize` members, give or take one,
/// and the adults begin as labourers.
void settleFamilies(World& world, std::span<const BuildingId> homes, int people, int familySize, RandomStream& random);

/// Lays fuel in those of the buildings that burn it.
void layFires(World& world, std::span<const BuildingId> buildings);

/// For how many people a place holds goods at the start.
struct Provision {
    int food = 0;  ///< Most of a year's.
    int other = 0; ///< A share of everything else.
};

/// Into the stores nearest to a cell.
void fillStores(World& world, Cell near, Provision provision);

/// Empties the herds that the town has left no room.
void driveOffHerds(World& world);

} // namespace steading
