// What a trade does to the accounts, and to the market and the regard of whoever it is made with. The caller moves the
// goods. No neighbour stands for a stranger.
#pragma once

#include "game/orders/payment.h"
#include "game/world/world.h"

namespace steading {

/// The goods, each with its price at that market.
std::vector<Tender> tendersOf(const World& world, NeighbourKind neighbour, const std::vector<Goods>& goods);

void recordSale(World& world, NeighbourKind neighbour, Goods goods);
void recordPurchase(World& world, NeighbourKind neighbour, Goods goods);

/// Adds to one of the region's counts, which stop at their limit.
void addToCount(std::uint32_t& count, int more = 1);

} // namespace steading
