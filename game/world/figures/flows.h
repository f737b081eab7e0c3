// Counts goods by where they come from and where they go, for the town and for each workplace. What is entered in the
// accounts and not here still counts, as another source or use, so the two always agree.
#pragma once

#include "game/world/world.h"

namespace steading {

/// By a workplace, or in a home. With no building, it was cleared from the land.
void noteMade(World& world, BuildingId where, Goods goods);

/// An `Input` is that of the workplace or the home `where`, which no other type of flow needs.
void noteUsed(World& world, FlowType type, Goods goods, BuildingId where = {});

/// Once a second: closes the month and the year as they end.
void keepFigures(World& world);

/// The town's flows, with what only the accounts have been told of this month.
std::vector<GoodsFlow> flowsToDate(const State& state);

} // namespace steading
