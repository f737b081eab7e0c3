// The five disasters: when and where each strikes. A fire then runs its course in fire.h, and a disease in illness.h.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Once a second: each disaster that is allowed has its small chance.
void rollForDisasters(World& world);

/// Whether anything that the disaster can harm exists.
bool canStrike(const World& world, Disaster disaster, Cell near);

/// Strikes whatever it can harm that is nearest to the cell.
void strike(World& world, Disaster disaster, Cell near);

/// Lets a farm's blight or murrain do its harm and spread to farms with the same crop or animals.
void runSickness(World& world, BuildingId id, int periods);

} // namespace steading
