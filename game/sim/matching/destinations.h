// Matches goods in somebody's hands with a request or a store that will take them.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

/// Where goods can be put, and how many.
struct Room {
    BuildingId building;
    int amount = 0;
};

/// The most urgent request close by, or else the nearest store with room, or else the most urgent within reach.
Room findRoom(const Seeker& seeker, Goods load);

Room findStoreFor(const Seeker& seeker, GoodKind good);

/// Whether `findRoom` would find any, at less cost, since it measures no walk.
bool hasRoomFor(const Seeker& seeker, GoodKind good);

/// Whether there is room for it, or it is food or fuel and so badly needed that a pile will do.
bool isWorthMaking(const Seeker& seeker, GoodKind good);

} // namespace steading
