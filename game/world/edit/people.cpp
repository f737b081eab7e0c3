#include "game/world/edit/people.h"

#include "game/world/edit/fit_to_rules.h"

#include <functional>

namespace steading {

CitizenId addCitizen(World& world, Citizen citizen)
{
    State& state = world.state;
    citizen.nextCell = citizen.cell;
    citizen.stepBegan = citizen.updated = state.tick;
    const CitizenId id = state.citizens.add(citizen);
    addParts(state, *world.rules, id);
    list(world, id, true);
    wakeAt(world, id, state.tick + 1);
    return id;
}

void removeCitizen(World& world, CitizenId id)
{
    list(world, id, false);
    removeParts(world.state, id);
    world.state.citizens.remove(id);
}

void wakeAt(World& world, CitizenId id, Tick tick)
{
    world.state.citizens[id].wakes = tick;
    std::vector<Alarm>& alarms = world.derived.alarms;
    alarms.push_back({tick, id});
    std::push_heap(alarms.begin(), alarms.end(), std::greater{});
}

CitizenId nextToWake(World& world)
{
    std::vector<Alarm>& alarms = world.derived.alarms;
    while (!alarms.empty() && alarms.front().tick <= world.state.tick) {
        const Alarm alarm = alarms.front();
        std::pop_heap(alarms.begin(), alarms.end(), std::greater{});
        alarms.pop_back();
        const Citizen* citizen = world.state.citizens.find(alarm.citizen);
        if (citizen && citizen->wakes == alarm.tick)
            return alarm.citizen;
    }
    return {};
}

} // namespace steading
