// Dealings with merchants and neighbours.
#pragma once

#include "game/base/cell.h"
#include "game/orders/names.h"

#include <variant>
#include <vector>

namespace steading::orders {

/// How much of a good the traders keep at the dock, to pay merchants with.
struct SetOffer {
    GoodKind good;
    std::int32_t amount = 0;
};
STEADING_DESCRIBE(SetOffer, good, amount);

/// Buys from every merchant until the stores hold this much.
struct SetStandingOrder {
    GoodKind good;
    std::int32_t upTo = 0;
};
STEADING_DESCRIBE(SetStandingOrder, good, upTo);

/// In these three, no `payWith` means with whatever is on offer at the dock.
struct BuyGoods {
    GoodKind good;
    std::int32_t amount = 0;
    GoodKind payWith;
};
STEADING_DESCRIBE(BuyGoods, good, amount, payWith);

struct BuySeed {
    CropKind crop;
    GoodKind payWith;
};
STEADING_DESCRIBE(BuySeed, crop, payWith);

/// A breeding pair.
struct BuyAnimals {
    LivestockKind livestock;
    GoodKind payWith;
};
STEADING_DESCRIBE(BuyAnimals, livestock, payWith);

/// Buys all of `buy` from the merchant, for as little of `sell` as will pay for it.
struct Barter {
    std::vector<Goods> sell;
    std::vector<Goods> buy;
};
STEADING_DESCRIBE(Barter, sell, buy);

/// One voyage of a yard's convoy. No neighbour calls off one that has not left.
struct SendConvoy {
    Cell building;
    NeighbourKind to;
    std::vector<Goods> sell;
    std::vector<Goods> buy; ///< The most needed first.
};
STEADING_DESCRIBE(SendConvoy, building, to, sell, buy);

/// The voyage that a yard's convoy makes whenever it has no other. No neighbour ends the route.
struct SetTradeRoute {
    Cell building;
    NeighbourKind to;
    std::vector<Goods> sell;
    std::vector<Goods> buy;
};
STEADING_DESCRIBE(SetTradeRoute, building, to, sell, buy);

/// To decline a contract that has been accepted is to break it.
struct AnswerContract {
    NeighbourKind neighbour;
    bool accept = true;
};
STEADING_DESCRIBE(AnswerContract, neighbour, accept);

using OfTrade = std::variant<SetOffer, SetStandingOrder, BuyGoods, BuySeed, BuyAnimals, Barter, SendConvoy,
                             SetTradeRoute, AnswerContract>;

} // namespace steading::orders
