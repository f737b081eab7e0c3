// The words of the verb `filter`, which change a store's limits one after another.
#pragma once

#include "game/sim/orders/words/order_reader.h"
#include "game/sim/orders/words/order_writer.h"

namespace steading {

/// Words that build on what a store has at the moment leave the order to a resolver.
void readFilter(OrderReader& words, orders::SetStoreFilter& order);

/// As `reset` and every limit, which means the same whatever the store had.
void writeFilter(OrderWriter& words, const orders::SetStoreFilter& order);

} // namespace steading
