// Finds a carter's next load: along a route, or else whatever the stores' limits ask for.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

/// How many of those wanted a route may take from its first store, which must be there.
int offeredTo(const World& world, const CartRoute& route, Goods wanted);

/// How many of a good a route may bring. A market has room for what its vendors would fetch.
int roomAtRouteEnd(const World& world, BuildingId store, GoodKind good);

/// For someone who works at a carters' yard.
bool seekCartload(Seeker& seeker, const Building& yard);

/// Takes the load of a carter who was called away from it on to a store that wants it. False for anyone else.
bool seekUnloading(Seeker& seeker);

} // namespace steading
