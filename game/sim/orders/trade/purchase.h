// What the orders that trade with a merchant share.
#pragma once

#include "game/orders/quote.h"
#include "game/sim/orders/orders.h"

namespace steading {

class OrderReader;

/// The plan's cost is the payment.
CheckedOrder checkPurchase(const World& world, bool forSale, Worth price, GoodKind payWith);

/// The last word of a purchase: a good, `auto` or nothing.
void readPayment(OrderReader& words, GoodKind& payWith);

} // namespace steading
