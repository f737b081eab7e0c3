// Merchants, who come down the river to barter. Each is some neighbour's, with that neighbour's wares and prices. Where
// the rules have no neighbour on the river, a stranger comes instead.
#pragma once

#include "game/orders/quote.h"
#include "game/world/world.h"

namespace steading {

/// Once a second.
void updateMerchant(World& world);

/// Loads a boat and sends it to a dock.
void sendMerchant(World& world, BuildingId dock);

/// The dock at which a merchant lies now, or none.
BuildingId merchantsDock(const World& world);

Worth merchantsPrice(const World& world, Goods goods);

/// What there is to pay with at that dock: one good or, if that is none, those on offer and not owed on a contract.
std::vector<Goods> purseAtDock(const World& world, GoodKind payWith);

/// The part of those that would pay a price.
std::optional<std::vector<Goods>> paymentFor(const World& world, Worth price, GoodKind payWith);

void pay(World& world, const std::vector<Goods>& payment);

/// Moves goods from the boat onto the dock.
void unload(World& world, Goods goods);

} // namespace steading
