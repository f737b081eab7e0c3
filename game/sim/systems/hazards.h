// The five disasters: how each begins, spreads and ends.
#pragma once

#include "game/world/world.h"

namespace steading {

/// How far off, in cells, people leave their work for a fire, and how far they go for water.
constexpr int fireAlarmReach = 50;

/// Once a second: each disaster that is allowed has its small chance.
void temptFate(World& world);

/// Whether anything that the disaster can harm exists.
bool canStrike(const World& world, Disaster disaster, Cell near);

/// Strikes whatever it can harm that is nearest to the cell.
void strike(World& world, Disaster disaster, Cell near);

/// Lets a building's fire grow and spread, if it has one. True if nothing is left of the building.
bool burn(World& world, BuildingId id, int beats);

/// One bucket of water.
void douse(World& world, BuildingId id);

/// Near enough to open water to need no well.
bool standsByWater(const World& world, const Building& building);

/// Lets a farm's blight or murrain do its harm and spread to its like.
void runSickness(World& world, BuildingId id, int beats);

} // namespace steading
