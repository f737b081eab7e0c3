// A fire in a building: how it grows, leaps to the next, and is put out.
#pragma once

#include "game/world/world.h"

namespace steading {

/// How far off, in cells, people leave their work for a fire, and how far they go for water.
constexpr int fireAlarmReach = 50;

bool canCatchFire(const Rules& rules, const Building& building);

/// Sets a building alight, and calls those near by from their work.
void ignite(World& world, BuildingId id);

/// Lets a building's fire grow and spread, if it has one. True if nothing is left of the building.
bool burn(World& world, BuildingId id, int periods);

/// One bucket of water.
void douse(World& world, BuildingId id);

/// Near enough to open water to need no well.
bool standsByWater(const World& world, const Building& building);

} // namespace steading
