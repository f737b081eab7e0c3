// What a neighbour asks and pays for each good, and why. Whatever these come to, `Quote` keeps every trade from making
// goods out of nothing.
#pragma once

#include "game/orders/quote.h"
#include "game/world/world.h"

namespace steading {

/// How much better than usual the town's terms are, in percent, whatever the good.
struct TradeTerms {
    int regard = 0;
    int brokers = 0;
};

TradeTerms termsWith(const World& world, NeighbourKind kind);

/// Something that moves the price of one good.
struct PriceCause {
    const Entry* entry = nullptr; ///< A season or a trouble.
    int percent = 0;
};

std::vector<PriceCause> priceCauses(const World& world, NeighbourKind kind, GoodKind good, Tick at);

/// With no neighbour, a stranger's: the markup on what is bought, and the whole value for what is sold.
Quote quoteOf(const World& world, NeighbourKind kind, GoodKind good);

/// As it will be in a month, if the town trades none of it and nothing new befalls them.
Quote nextMonthsQuote(const World& world, NeighbourKind kind, GoodKind good);

/// How much of a good they could part with now. A convoy buys only their spares, but a boat may bring anything.
int stockAt(const World& world, NeighbourKind kind, GoodKind good);
int sparesAt(const World& world, NeighbourKind kind, GoodKind good);

/// What is left of a glut, or of a dearth, after a month.
std::int32_t recovered(const Rules& rules, std::int32_t glut);

} // namespace steading
