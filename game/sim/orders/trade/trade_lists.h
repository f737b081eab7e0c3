// What the orders with a list of goods to sell and a list to buy share.
#pragma once

#include "game/sim/orders/checks.h"
#include "game/sim/orders/words/order_reader.h"
#include "game/sim/orders/words/order_writer.h"

namespace steading {

/// Each good must be named once, in one of the two.
OrderFault faultOfLists(const Rules& rules, const std::vector<Goods>& sell, const std::vector<Goods>& buy);

/// `sell GOOD N` and `buy GOOD N`, each as often as there are goods.
void readLists(OrderReader& words, std::vector<Goods>& sell, std::vector<Goods>& buy);
void writeLists(OrderWriter& words, const std::vector<Goods>& sell, const std::vector<Goods>& buy);

/// With no neighbour, and no goods, it is allowed at any yard.
CheckedOrder checkVenture(const World& world, Cell yard, const Venture& venture);

/// Replaces the errand or the route of the yard on a cell.
void setVenture(World& world, Cell yard, Venture Convoy::* which, Venture venture);

/// The words of an order for a yard: `X Y NEIGHBOUR|none`, and then the lists.
template <class YardOrder>
struct VentureWords {
    static constexpr std::string_view usage = "X Y NEIGHBOUR|none [sell GOOD N]... [buy GOOD N]...";

    static void read(OrderReader& words, YardOrder& order)
    {
        words.read(order.building);
        if (!words.accept("none"))
            words.read(order.to);
        readLists(words, order.sell, order.buy);
    }

    static void write(OrderWriter& words, const YardOrder& order)
    {
        words.write(order.building);
        if (order.to)
            words.write(order.to);
        else
            words.writeWord("none");
        writeLists(words, order.sell, order.buy);
    }
};

} // namespace steading
