// The words of an order over an area, for its definition to inherit: the area, any angle, and any one option.
#pragma once

#include "game/sim/orders/words/build_words.h"

namespace steading {

template <class Order, auto... option>
struct AreaWords {
    static void read(OrderReader& words, Order& order)
    {
        readTurnedArea(words, order.area, order.angle);
        (words.readOptional(order.*option), ...);
    }

    static void write(OrderWriter& words, const Order& order)
    {
        writeTurnedArea(words, order.area, order.angle);
        (words.write(order.*option), ...);
    }
};

} // namespace steading
