// What makes bare buildings a going concern, in a ready-made town of any size: stock on the farms, families in the
// homes, and fuel in the hearths.
#pragma once

#include "game/world/world.h"

#include <span>

namespace steading {

/// Fills a pasture with animals, by default of each kind in turn, and an orchard with grown trees. Any other building
/// is left as it is.
void stockFarm(World& world, BuildingId id, RandomStream& random, LivestockKind livestock = {});

/// Shares the people among the homes by their beds, a family to each. There must be a home. The adults begin as
/// labourers.
void settleFamilies(World& world, std::span<const BuildingId> homes, int people, RandomStream& random);

/// Lays fuel in those of the buildings that burn it.
void layFires(World& world, std::span<const BuildingId> buildings);

/// Empties the herds that the town has left no room.
void driveOffHerds(World& world);

} // namespace steading
