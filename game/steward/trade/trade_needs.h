// What the town would buy, and what it can part with, as the steward sees it. The two never share a good.
#pragma once

#include "game/world/world.h"

namespace steading::advice {

/// The most pressing first.
STEADING_ENUM(Pressing,
              Dire,     // food, fuel or tools, without which people would die
              Needed,   // by households, sites or workshops, and the town cannot make it or has run out
              Welcome); // it would only save the town some work

struct Purchase {
    Goods goods;
    Pressing pressing = Pressing::Welcome;
    int highestPrice = 0; ///< Percent of its value.
};

struct TradeNeeds {
    std::vector<Purchase> purchases; ///< In their order. What convoys are fetching already is left out.
    int food = 0;                    ///< Of all kinds together, since any will do.
    /// Beyond what the town keeps for itself and owes on contracts. It includes what lies at docks and yards.
    PerGood<int> surplus;
};

TradeNeeds tradeNeedsOf(const World& world);

} // namespace steading::advice
