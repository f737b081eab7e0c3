// Whether making a good should stop at one place. Stock that nobody there can walk to feeds nobody there, so a target
// counts as met only where some of that stock is within reach.
#pragma once

#include "game/world/queries.h"

namespace steading {

/// How many of a good a place must have within a walk before the town's target stops its makers.
int localReserveOf(const World& world, GoodKind good);

/// In the stores within `longest_walk` of a place, counted no further than to `enough`.
int storedAround(const World& world, Cell place, GoodKind good, int enough);

bool targetMetAround(const World& world, Cell place, GoodKind good);

/// Goes through those within a walk of a place until `isEnough` says so.
template <class IsEnough>
bool untilEnough(const World& world, const PlaceIndex<Building>& index, Cell place, const IsEnough& isEnough)
{
    const int reach = world.rules->body.longestWalk;
    return index.anyIn(Area::around(place, reach), [&](Placed<Building> item) {
        return walkingDistance(place, item.cell) <= reach * 10 && connected(world, place, item.cell) &&
               staysConnected(world, place, item.cell) && isEnough(item.id);
    });
}

} // namespace steading
