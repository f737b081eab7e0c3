// Moving goods and claiming them, with `Derived` kept in step. Whoever makes, uses or loses goods must also enter that
// in the town's accounts, or the invariant that goods are conserved will fail.
#pragma once

#include "game/world/world.h"

namespace steading {

inline Account& accountOf(World& world, GoodKind good)
{
    return world.state.town.accounts[good];
}

/// What would not fit the count is recorded as lost.
void changeStock(World& world, BuildingId id, GoodKind good, int change);

/// Takes goods out of a building's stock and records them as used.
void useStock(World& world, BuildingId id, Goods goods, FlowType type = FlowType::OtherUse);

/// Leaves goods in piles on the nearest open ground. What finds no place is recorded as lost.
void dropGoods(World& world, Cell near, Goods goods);

/// Brings goods from outside the town into the nearest stores with room, and piles the rest.
void bringGoods(World& world, Cell near, Goods goods);

/// Drops all of a building's stock by its door. None may be claimed.
void spillStock(World& world, BuildingId id);

/// Adds a claim to those of the citizen's job, which must have room for one.
void addClaim(World& world, CitizenId id, Claim claim);

/// Gives up one of a job's claims, if it is one, and sets the id to none.
void releaseClaim(World& world, ClaimId& id);

} // namespace steading
