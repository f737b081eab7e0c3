// Contracts: a neighbour asks for so much of a good by a date, and pays in goods, regard and renown. Each has one at a
// time. The payment is never worth more than what is asked.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Call once a month, for a neighbour that the town knows.
void rollForContract(World& world, NeighbourKind neighbour);

/// Offers one of this kind, unless they have nothing fit to ask for or to pay with.
void offerContract(World& world, NeighbourKind neighbour, ContractKind kind);

/// Drops an offer, or breaks a contract that was accepted.
void declineContract(World& world, NeighbourKind neighbour);

void endLapsedContracts(World& world);

/// Records that so many are handed over, which must be no more than are owed. If that completes the contract, it
/// returns the payment, which is entered in the accounts and which the caller must put somewhere.
std::optional<Goods> deliverOnContract(World& world, NeighbourKind neighbour, int amount);

} // namespace steading
