// What makes bare buildings a going concern, in a ready-made town of any size: stock on the farms, families in the
// homes, and goods in the stores.
#pragma once

#include "game/world/world.h"

#include <span>

namespace steading {

/// How many homes so many people need, with a few to spare.
int homesFor(int people);

/// Every kind of seed, and targets high enough to keep the trades of so many people busy.
void setPolicies(World& world, int people);

/// Fills a pasture with animals, and an orchard with grown trees. Any other building is left as it is.
void stockFarm(World& world, BuildingId id, RandomStream& random);

/// Adds families to the homes in turn, of which there must be one. They all begin as labourers.
void settleFamilies(World& world, std::span<const BuildingId> homes, int people, RandomStream& random);

/// Lays fuel in those of the buildings that burn it.
void layFires(World& world, std::span<const BuildingId> buildings);

/// Most of a year's food for so many people, and a share of everything else, in the stores nearest to a cell.
void fillStores(World& world, Cell near, int people);

/// Empties the herds that the town has left no room.
void driveOffHerds(World& world);

} // namespace steading
