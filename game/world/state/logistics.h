// What the player has laid down about where goods are kept and carted, and the districts that they have marked.
#pragma once

#include "game/base/time.h"
#include "game/orders/logistics.h"

#include <string>
#include <vector>

namespace steading {

struct StoreSettings {
    std::vector<StoreLimit> limits; ///< Only those that are set, in the order of the goods.
    bool emptying = false;          ///< The limits wait until this is taken back.
};
STEADING_DESCRIBE(StoreSettings, limits, emptying);

/// What has set out along a route in one year.
struct Traffic {
    std::uint32_t loads = 0;
    std::uint32_t goods = 0;

    bool operator==(const Traffic&) const = default;
};
STEADING_DESCRIBE_ROW(Traffic, loads, goods);

/// It names its stores by their middle cells, so it goes on when one is burnt down and built again.
struct CartRoute {
    Cell from;
    Cell to;
    std::vector<GoodKind> goods; ///< In their order. With none it has ended, and keeps its figures for an undo.
    Tick lastLoad;
    Traffic latest;  ///< Of the year of `lastLoad`.
    Traffic earlier; ///< Of the year before that.
};
STEADING_DESCRIBE(CartRoute, from, to, goods, lastLoad, latest, earlier);

struct Districts {
    /// The fewest rows of rectangles that cover them, by their least corners, so that the same land is the same list.
    std::vector<DistrictPatch> land;
    std::vector<std::string> names; ///< By number, less one, as far as the last that has a name.
};
STEADING_DESCRIBE(Districts, land, names);

} // namespace steading
