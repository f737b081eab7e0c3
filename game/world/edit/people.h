// Adding, removing and moving citizens, with `Derived` kept in step.
#pragma once

#include "game/world/edit/indexing.h"

namespace steading {

/// They wake on the next tick.
CitizenId addCitizen(World& world, Citizen citizen);

/// They must have no job and carry nothing, and nobody may name them as partner or owner.
void removeCitizen(World& world, CitizenId id);

/// The only way to change a citizen's home, workplace, trade, partner or stage of life.
template <class Change>
void changeTies(World& world, CitizenId id, const Change& change)
{
    list(world, id, false);
    change(world.state.citizens[id]);
    list(world, id, true);
}

/// The only way to change a citizen's cell. It leaves them standing there.
void placeAt(World& world, CitizenId id, Cell cell);

/// The tick must be one whose citizens have not been woken yet.
void wakeAt(World& world, CitizenId id, Tick tick);

} // namespace steading
