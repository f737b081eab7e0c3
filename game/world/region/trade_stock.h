// The goods that wait at docks and yards to leave the town. They count as stored, but no one else is given them.
#pragma once

#include "game/world/world.h"

namespace steading {

/// A dock or a yard.
inline bool handlesTrade(const BuildingRule& rule)
{
    return rule.provides == Facility::Trade || rule.vessel;
}

/// How much of a good a finished building keeps: a dock for offers and contracts, and a yard for its next load and
/// its next vessel.
int keptForTrade(const World& world, const Building& building, GoodKind good);

/// What convoys are carrying to a neighbour, or will on their next voyages.
int boundFor(const World& world, NeighbourKind neighbour, GoodKind good);

/// What contracts still ask of the dock, beyond what convoys are taking.
int owedAtDock(const World& world, GoodKind good);

/// For offers, contracts and loads together. The town makes this much on top of a good's target.
int setAsideForTrade(const World& world, GoodKind good);

} // namespace steading
