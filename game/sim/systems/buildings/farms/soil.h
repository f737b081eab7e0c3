// How soil tires under crops, and mends while it rests.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Changes a cell's soil for the crop that is being reaped there. Nothing is gained by sowing alone, so no crop can be
/// sown over and over to mend it. Call `readLand` for the farm afterwards.
void takeHarvest(World& world, Cell cell, CropKind crop);

/// Mends the soil of a farm that has lain fallow for so many months.
void restFarm(World& world, BuildingId id, int months);

/// Once a second. Tired land with no farm on it mends as fallow land does, until it is as it was at first.
void restOpenLand(World& world);

} // namespace steading
