// Questions about the town's own vessels: what they hold, and why they have not left.
#pragma once

#include "game/orders/convoy_delay.h"
#include "game/world/world.h"

namespace steading {

/// Null until the yard has begun a vessel or been given an order.
const Convoy* convoyOf(const World& world, BuildingId yard);

/// Those in use.
std::vector<BuildingId> yardsOf(const World& world);

/// One way. Zero if its passage does not lead there.
Ticks journeyOf(const World& world, VesselKind vessel, NeighbourKind to);

/// By weight, like the next.
std::int64_t holdOf(const Rules& rules, const Convoy& convoy);
std::int64_t weightOf(const Rules& rules, const std::vector<Goods>& goods);

std::vector<Goods> cargoOf(const Convoy& convoy);

/// How much of a good its next voyage takes: what was ordered, cut in proportion to what its vessels hold, and no food
/// or fuel of which the town is short.
int loadOf(const World& world, const Convoy& convoy, GoodKind good);

/// The part of that load that lies ready in the yard.
std::vector<Goods> readyLoadOf(const World& world, const Convoy& convoy);

/// What its next voyage is to buy. A route leaves out the goods whose targets are met.
std::vector<Goods> shoppingListOf(const World& world, const Convoy& convoy);

/// Whether the yard has yet to gather the materials of another vessel. The convoy may be null.
bool needsMaterials(const VesselRule& vessel, const Convoy* convoy);

ConvoyDelay delayOf(const World& world, const Convoy& convoy);

} // namespace steading
