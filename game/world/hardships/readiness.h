// How ready the town is for a hardship. The window, the steward and the stories all judge by this.
#pragma once

#include "game/orders/precaution.h"
#include "game/world/world.h"

#include <span>

namespace steading {

/// What the town's homes burn in a month at freezing point, in firewood.
int monthlyFuel(const World& world);
int monthsOfFuel(const World& world);

/// The food, fuel and supplies that the hardship which is foretold or under way calls for. Once it has begun, they
/// shrink with the months that are left of it.
std::vector<Precaution> stocksWanted(const World& world);

/// Whether it would harm a building if nothing guarded it.
bool isAtRisk(const World& world, BuildingId id);

/// Those in use. It looks at every building, as does the next.
std::vector<BuildingId> buildingsAtRisk(const World& world);

/// The stocks, and then the defences.
std::vector<Precaution> precautionsOf(const World& world);

/// Percent.
int readinessOf(std::span<const Precaution> precautions);

} // namespace steading
