// What the town's buildings take off a hardship: for the whole town, or within their radius.
#pragma once

#include "game/world/world.h"

namespace steading {

/// In use, not paused, and staffed if it has posts.
bool isAtWork(const World& world, BuildingId id);
int countAtWork(const World& world, BuildingKind kind);

/// How many of a defence that is not local the town's people need.
int countNeeded(const World& world, const Defence& defence);

/// Whether one such building would guard a cell.
bool isWithinReachOf(const World& world, const Building& guard, Cell cell);
bool isGuarded(const World& world, const Defence& defence, Cell cell);

/// What the town as a whole would feel of a hardship of this strength, in percent.
int forceOnTown(const World& world, const HardshipRule& hardship, int strength);

/// What is left of that force at one place.
int forceAt(const World& world, const HardshipRule& hardship, int force, Cell cell);

} // namespace steading
