// The steward's thinking, one concern at a time. Each returns orders that do not depend on one another.
#pragma once

#include "game/orders/motive.h"
#include "game/world/queries.h"

namespace steading::advice {

using Orders = std::vector<Command>;

Orders onBuilding(const World& world);
Orders onWorkers(const World& world);
Orders onMaterials(const World& world);
Orders onRoads(const World& world);
Orders onTrade(const World& world);
Orders onUpkeep(const World& world);

/// Every building that is wanted and has a plot, one for each motive.
std::vector<Suggestion> buildingSuggestions(const World& world);

/// `onRoads` and `onUpkeep` look at one building a turn. These take it, or null.
const Building* buildingAtTurn(const World& world, std::uint64_t turn);
Orders onRoadsTo(const World& world, const Building* building);
Orders onUpkeepOf(const World& world, const Building* building);

/// How long the food in the stores would last.
inline int monthsOfFood(const World& world)
{
    return storedFor(world, Use::Food) * monthsPerYear / std::max(population(world) * world.rules->body.foodPerYear, 1);
}

/// Whether its workers get food from the land, as opposed to making one food from another.
bool producesFoodFromLand(const Rules& rules, const BuildingRule& rule);

} // namespace steading::advice
