// Who works where. The player says how many; posts are filled from the labourers whom they suit, one at a time.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

namespace steading {

/// Hires one labourer, if the building has a post open and its trade is below the number ordered.
void fillPost(World& world, BuildingId id);

/// A building's turn. It fills a post, and if no labourer has the standing for it, draws someone from a lower one.
void staffWorkplace(World& world, BuildingId id, const Elapsed& elapsed);

/// Whether it has a post open and there are labourers, but none with the standing for it.
bool lacksPeopleOfStanding(const World& world, BuildingId id);

/// Hires or dismisses some builders, towards the number ordered.
void staffBuilders(World& world);

/// Goes back to labouring if their post is no longer wanted.
void reviewPost(World& world, CitizenId id);

/// Swaps posts with someone who lives by their workplace, if the two walks together shorten by more than the skill
/// that it wastes is worth.
void matchWorkToHome(World& world, CitizenId id);

/// If they shun their trade, swaps posts with someone who does not.
void leaveRoughWork(World& world, CitizenId id);

/// Sends away a building's workers and pupils.
void dismissAll(World& world, BuildingId id);

} // namespace steading
