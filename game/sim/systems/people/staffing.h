// Who works where. The player says how many; posts are filled from the nearest labourers, one at a time.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Hires one labourer, if the building has a post open and its trade is below the number ordered.
void fillPost(World& world, BuildingId id);

/// Hires or dismisses some builders, towards the number ordered.
void staffBuilders(World& world);

/// Goes back to labouring if their post is no longer wanted.
void reviewPost(World& world, CitizenId id);

/// Swaps posts with someone who lives by their workplace, if that shortens the two walks together.
void matchWorkToHome(World& world, CitizenId id);

/// Sends away a building's workers and pupils.
void dismissAll(World& world, BuildingId id);

} // namespace steading
