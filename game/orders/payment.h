// Which of the goods at hand pay a price. The simulation and the trade screen both ask here, so they agree.
#pragma once

#include "game/orders/names.h"
#include "game/orders/quote.h"

#include <optional>
#include <span>
#include <vector>

namespace steading {

/// Goods to pay with, and what they fetch.
struct Tender {
    Goods goods;
    Quote quote;
};

/// What they would all fetch, as far as the market takes them.
[[nodiscard]] Worth proceedsOf(std::span<const Tender> purse);

/// Nothing if they do not cover the price. Where prices move, it spreads the payment so that each good is sold down to
/// the same level, and overpays as little as it can. Where they do not, it takes the goods in their order.
[[nodiscard]] std::optional<std::vector<Goods>> paymentFrom(std::span<const Tender> purse, Worth price);

} // namespace steading
