// The steward's use of stores' limits and of carters. It looks at one store a turn, and keeps there what its neighbours
// would otherwise fetch from afar.
#pragma once

#include "game/steward/advice.h"

namespace steading::advice {

Orders onLogistics(const World& world);

/// For the store whose turn it is.
std::vector<Suggestion> logisticsSuggestions(const World& world, std::uint64_t turn);

/// The nearest finished store with a place for a good, whatever its settings; never a market.
BuildingId nearestStoreFor(const World& world, Cell place, GoodKind good, int reach);

} // namespace steading::advice
