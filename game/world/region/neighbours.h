// Questions about the town's neighbours: whom it knows, who will trade, and how it can reach them.
#pragma once

#include "game/world/world.h"

namespace steading {

inline const Neighbour& neighbourOf(const World& world, NeighbourKind kind)
{
    return world.state.town.region.neighbours[kind];
}

/// False for none.
inline bool isKnown(const World& world, NeighbourKind kind)
{
    return kind && neighbourOf(world, kind).acquaintance == Acquaintance::Known;
}

std::vector<NeighbourKind> knownNeighbours(const World& world);

/// Null if they are in none.
const TroubleRule* troubleOf(const World& world, NeighbourKind kind);

/// Whether neither the levers nor its own trouble have closed it. None stands for a stranger.
bool isMarketOpen(const World& world, NeighbourKind kind);

/// The chance, in percent, of losing a vessel on one way of a voyage.
int riskOf(const World& world, NeighbourKind kind);

/// Those in use.
std::vector<BuildingId> docksOf(const World& world);

/// Those on the river or, if the town knows none, a stranger.
std::vector<NeighbourKind> sendersOfBoats(const World& world);
bool anyBoatWouldCome(const World& world);

/// Whether their boats have a dock to come to.
bool sendsBoats(const World& world, NeighbourKind kind);

/// Whether goods can pass between them and the town, by their boats or by its convoys.
bool isWithinReach(const World& world, NeighbourKind kind);

} // namespace steading
