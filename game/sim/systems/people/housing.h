// Who lives where. A couple wants a home of its own; anyone else takes a spare bed.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Whether they or their partner are the head of the home that they live in.
bool hasOwnHome(const World& world, const Citizen& citizen);

int spareBeds(const World& world, BuildingId home);

/// Moves one person, to no home if it is none. A home that they headed passes to their partner, or falls vacant.
void moveTo(World& world, CitizenId id, BuildingId home);

/// Moves to a better home if there is one to be had.
void reviewHome(World& world, CitizenId id);

/// Gives a young couple a home whose old folk have the room to hand it on. Without that, a town that stops building
/// grows old in half-empty houses. Such homes are few and slow to come, so it is tried only once a month.
void seekHomeToInherit(World& world, CitizenId id);

void evictResidents(World& world, BuildingId home);

} // namespace steading
