// The farming year in fields and orchards.
#pragma once

#include "game/sim/systems/buildings/farms/farms.h"

namespace steading {

void updateCrop(World& world, BuildingId id, const Elapsed& elapsed);

/// For one more worker, beside the `working` who are at it already.
FarmWork nextCropWork(World& world, const Building& building, int working);

// One stint of each. Sheaves are left in the field.
void sow(World& world, BuildingId id);
void tend(World& world, BuildingId id);
void reap(World& world, BuildingId id, Cell spot);

/// Whether choosing this crop ploughs the farm. A field that is already growing keeps its crop until the harvest.
bool needsPloughing(const World& world, const Building& building, CropKind chosen);

/// Stops the work on it, and gives up whatever is in the ground.
void ploughUnder(World& world, BuildingId id);

} // namespace steading
