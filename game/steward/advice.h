// The steward's thinking, one concern at a time. Each returns orders that do not depend on one another.
#pragma once

#include "game/orders/motive.h"
#include "game/steward/diagnosis.h"
#include "game/steward/strategy.h"
#include "game/world/queries.h"

namespace steading::advice {

using Orders = std::vector<Command>;

/// With food for so many months, the town has no more to wish for.
constexpr int monthsOfPlenty = 14;
/// With so many, more would only spoil.
constexpr int monthsOfGlut = 20;
/// In cells from the centre.
constexpr int furthestPlot = 120;

Orders onHindrances(const World& world);
Orders onBuilding(const World& world, Strategy strategy);
Orders onTargets(const World& world, Strategy strategy);
/// Lowers those that were raised for a hardship that has passed, or for a need that has gone.
Orders onOutgrownTargets(const World& world, Strategy strategy);
Orders onWorkers(const World& world);
Orders onMaterials(const World& world);
Orders onRoads(const World& world);
/// Moves a field or a hut out of the way of the growing town.
Orders onOutskirts(const World& world);
Orders onTrade(const World& world);
Orders onConvoys(const World& world);
Orders onContracts(const World& world);
/// The one or the other.
Orders onTheRegion(const World& world);
Orders onUpkeep(const World& world);

/// Whether every post that has work is filled, and there are still more labourers than carrying and clearing need.
bool hasHandsToSpare(const World& world);

/// What holds up the buildings that could supply what the town is short of, the most vital first.
std::vector<Hindrance> pressingHindrances(const World& world);
/// Nothing, if no order lifts it or the town has nobody to spare.
Orders toLift(const World& world, const Hindrance& hindrance);

/// Those of which the stores hold less than building needs in reserve.
std::vector<GoodKind> scarceMaterials(const World& world);
/// The good that an order to clear land gives.
GoodKind yieldOf(const Rules& rules, Clearable what);

/// Every building that is wanted and has a plot, one for each motive.
std::vector<Suggestion> buildingSuggestions(const World& world);

/// `onRoads` weighs one bridge a turn.
Orders onRoadsAt(const World& world, std::uint64_t turn);

/// `onUpkeep` looks at one building a turn. These take it, or null.
const Building* buildingAtTurn(const World& world, std::uint64_t turn);
/// One that is worked out comes before the one whose turn it is.
const Building* buildingForUpkeep(const World& world, std::uint64_t turn);
Orders onUpkeepOf(const World& world, const Building* building);

} // namespace steading::advice
