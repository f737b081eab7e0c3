// The best trade that the steward can see at one market, for a boat at the dock or for a convoy.
#pragma once

#include "game/orders/quote.h"
#include "game/steward/trade/trade_needs.h"

#include <functional>

namespace steading::advice {

struct Stall {
    NeighbourKind market;
    std::function<int(GoodKind)> forSale;
    std::vector<Goods> purse;
    std::optional<std::int64_t> hold; ///< By weight, each way.
    int margin = 0;                   ///< Percent more than the price to bring, in case prices move on the way.
};

struct Deal {
    std::vector<Goods> sell;
    std::vector<Goods> buy;
    Worth merit = 0; ///< The value of what it buys, counted several times over for what is pressing.
};

/// The less pressing a purchase, the better a price it wants for what pays for it.
Deal bestDeal(const World& world, const TradeNeeds& needs, const Stall& stall);

Worth worthOf(const Rules& rules, const std::vector<Goods>& goods);

} // namespace steading::advice
