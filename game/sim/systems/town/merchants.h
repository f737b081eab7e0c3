// Merchants, who come down the river to barter.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second.
void updateMerchant(World& world);

/// Loads a boat and sends it to a dock.
void sendMerchant(World& world, BuildingId dock);

/// The dock at which a merchant lies now, or none.
BuildingId merchantsDock(const World& world);

/// The goods at that dock that would pay a price: of one good, or if that is none, of those on offer.
std::optional<std::vector<Goods>> paymentFor(const World& world, int price, GoodKind payWith);

void pay(World& world, const std::vector<Goods>& payment);

/// Moves goods from the boat onto the dock.
void unload(World& world, Goods goods);

} // namespace steading
