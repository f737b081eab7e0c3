// Livestock: how a pasture is stocked, breeds and gives its produce.
#pragma once

#include "game/sim/systems/buildings/farms/farms.h"

namespace steading {

void updatePasture(World& world, BuildingId id, const Elapsed& elapsed);

/// For one more worker, beside the `working` who are at it already.
FarmWork nextPastureWork(World& world, const Building& pasture, int working);

/// One stint. Returns what the animals give.
std::vector<Goods> tendAnimals(World& world, BuildingId id);

/// Whether choosing these animals turns out whatever it holds.
bool needsEmptying(const World& world, const Building& pasture, LivestockKind chosen);

/// Stops the work on it, and hands its animals back to the town.
void emptyPasture(World& world, BuildingId id);

/// Whether the town has a pair that could breed, in a pasture or waiting for one.
bool keepsAnimals(const World& world, LivestockKind kind);

} // namespace steading
