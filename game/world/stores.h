// Questions about room in stores. A store keeps a share of itself for each shelf of goods that it takes, so that stone
// cannot crowd out firewood, nor a harvest the tools.
#pragma once

#include "game/world/world.h"

namespace steading {

/// It goes on giving out what it holds until it has been pulled down.
inline bool servesAsStore(const BuildingRule& rule, const Building& building)
{
    return rule.isStore() && building.stage == Stage::Finished;
}

/// A market, a dock, or any other store that is brought goods from stores.
inline bool isKeptStocked(const BuildingRule& rule)
{
    return rule.isStore() && (rule.worksOn == WorksOn::Supplies || rule.needsBoats() || !rule.supplies.empty());
}

/// How much more weight of each shelf anyone may bring.
ShelfWeights freeWeights(const World& world, BuildingId id);

/// How many more of a good anyone may bring to a store, by its room and by its limits.
int roomFor(const World& world, BuildingId id, GoodKind good);

/// The stores with room for the lightest of the goods that are kept as this one is.
inline const PlaceIndex<Building>& storesWithRoom(const World& world, GoodKind good)
{
    const GoodRule& rule = (*world.rules)[good];
    return world.derived.room[roomIndexOf(rule.storage, rule.shelf)];
}

} // namespace steading
