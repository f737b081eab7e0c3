// A household's month: it uses up what it wants, and rises, falls or leaves by whether it has it.
#pragma once

#include "game/orders/ascent.h"
#include "game/world/world.h"

namespace steading {

/// For a home in use. It does nothing for one with no household.
void reviewHousehold(World& world, BuildingId home);

Ascent ascentOf(const World& world, BuildingId home);

/// How many of a want's goods a household likes to have in the house.
int keptAtHome(const WantRule& want);
/// Of all that would meet it: in a home, or in the stores.
int heldAtHome(const World& world, BuildingId home, const WantRule& want);
int storedFor(const World& world, const WantRule& want);

/// What the households that want it now use of it in a year.
int yearlyUse(const World& world, WantKind want);

/// What the stores keep back of its goods, for those households.
int reserveFor(const World& world, WantKind want);

/// Whether it is a want of goods, and they hold enough beyond that for a household that hopes to rise.
bool storesCanSpare(const World& world, BuildingId home, WantKind kind);

/// Whether a household that is at the bottom and in want would ever leave.
bool mayLeave(const World& world);

/// With no rebuilding, so the home must be fit for it.
void setStanding(World& world, BuildingId home, int level);

} // namespace steading
