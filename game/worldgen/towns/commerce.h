// What a ready-made town makes, holds, buys and sells. All of it follows from the buildings that stand there.
#pragma once

#include "game/world/world.h"

namespace steading {

/// The goods that a town has to do with, by their kinds.
struct Commerce {
    PerGood<Flag> made;   ///< By a building that stands there, from inputs that are made there too.
    PerGood<Flag> bought; ///< Not made, but wanted by a standing of its rank or needed to keep a workplace going.
};

Commerce commerceOf(const World& world);

/// Every kind of seed, and targets high enough to keep the trades of so many people busy.
void setPolicies(World& world, int people);

/// For how many people a place holds goods at the start.
struct Provision {
    int food = 0;  ///< Most of a year's.
    int other = 0; ///< A share of everything else.
};

/// Into the stores nearest to a cell. The policies must be set for a town of so many `people`.
void fillStores(World& world, const Commerce& commerce, Cell near, Provision provision, int people);

/// Standing orders at the dock for what the town buys, offers of what it makes to pay for them, and a route for the
/// vessels of each yard.
void openTrade(World& world, const Commerce& commerce);

} // namespace steading
