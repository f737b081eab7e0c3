#include "game/world/edit/people.h"

#include "game/world/edit/fit_to_rules.h"

namespace steading {

CitizenId addCitizen(World& world, Citizen citizen)
{
    State& state = world.state;
    citizen.nextCell = citizen.cell;
    citizen.stepBegan = citizen.updated = state.tick;
    const CitizenId id = state.citizens.add(citizen);
    addParts(state, *world.rules, id);
    list(world, id, true);
    world.derived.citizens.add(id, citizen.cell);
    wakeAt(world, id, state.tick + 1);
    return id;
}

void removeCitizen(World& world, CitizenId id)
{
    list(world, id, false);
    world.derived.citizens.remove(id);
    removeParts(world.state, id);
    world.state.citizens.remove(id);
}

void placeAt(World& world, CitizenId id, Cell cell)
{
    Citizen& citizen = world.state.citizens[id];
    world.derived.citizens.move(id, citizen.cell, cell);
    citizen.cell = citizen.nextCell = cell;
}

void wakeAt(World& world, CitizenId id, Tick tick)
{
    world.state.citizens[id].wakes = tick;
    world.derived.alarms.set({tick, id});
}

} // namespace steading
