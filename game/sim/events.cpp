#include "game/sim/events.h"

#include "game/world/citizen_queries.h"

namespace steading {

Event& announce(World& world, EventKind kind)
{
    const Tick shown = world.state.tick + 1;
    world.events.push_back({.tick = shown, .since = shown, .cell = world.state.town.centre, .kind = kind});
    return world.events.back();
}

Event& announce(World& world, EventKind kind, CitizenId id)
{
    Event& event = announce(world, kind);
    event.citizen = id;
    event.name = world.state.citizens[id].name;
    event.cell = presentCell(world, world.state.citizens[id]);
    return event;
}

Event& announce(World& world, EventKind kind, BuildingId id)
{
    Event& event = announce(world, kind);
    event.building = id;
    event.buildingKind = world.state.buildings[id].kind;
    event.cell = world.state.buildings[id].area.centre();
    return event;
}

} // namespace steading
