// A hardship's course: its omen, its beginning, its months, and the reckoning at its end. There is one at a time.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second.
void runHardships(World& world);

/// Gives the omen of a hardship that begins so many months on, or with none begins it. It takes the place of any other.
void foretell(World& world, HardshipKind kind, int months);

/// What the hardship does to a building in use, once a month. The building may be left with nothing standing.
void strikeWithHardship(World& world, BuildingId id);

/// If the newcomers who were waiting were refugees, word of the town's answer goes round.
void noteAnswerToRefugees(World& world, bool welcome);

} // namespace steading
