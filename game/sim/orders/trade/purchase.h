// What the orders that trade with a merchant share.
#pragma once

#include "game/sim/orders/orders.h"

namespace steading {

class OrderReader;

/// Of one good, in one purchase, offer or standing order.
constexpr int mostTraded = 30'000;

/// The plan's cost is the payment.
CheckedOrder checkPurchase(const World& world, bool forSale, int price, GoodKind payWith);

/// The last word of a purchase: a good, `auto` or nothing.
void readPayment(OrderReader& words, GoodKind& payWith);

} // namespace steading
