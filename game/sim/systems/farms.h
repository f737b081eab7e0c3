// The farming year in fields and orchards, and the herds in pastures.
#pragma once

#include "game/sim/elapsed.h"
#include "game/world/world.h"

namespace steading {

/// Does nothing to a building that is no farm.
void updateFarm(World& world, BuildingId id, const Elapsed& elapsed);

/// What one more worker should do, and where; or with no task, why there is nothing.
struct FarmWork {
    Task task = Task::None;
    Cell cell;
    Reason reason = Reason::None;
    GoodKind good;
};
FarmWork nextFarmWork(World& world, BuildingId id);

// One stint of each. Sheaves are left in the field; what the animals give is returned.
void sow(World& world, BuildingId id);
void tend(World& world, BuildingId id);
void reap(World& world, BuildingId id, Cell spot);
std::vector<Goods> tendAnimals(World& world, BuildingId id);

/// Stops the work on it, and gives up whatever is in the ground.
void ploughUnder(World& world, BuildingId id);

/// Stops the work on it, and hands its animals back to the town.
void emptyPasture(World& world, BuildingId id);

} // namespace steading
