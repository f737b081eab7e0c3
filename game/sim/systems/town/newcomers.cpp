#include "game/sim/systems/town/newcomers.h"

#include "game/sim/events.h"
#include "game/sim/systems/hardships/course.h"
#include "game/sim/systems/people/illness.h"
#include "game/sim/systems/people/life.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

constexpr Ticks patience = 2 * ticksPerMonth;

void expectOthers(World& world)
{
    const Ticks usual =
        world.rules->town.newcomerMonths * ticksPerMonth / (anyoneServes(world, Facility::Government) ? 2 : 1);
    const Ticks wait =
        usual * world.state.random.visitors.between(60, 140) / std::max(percentOf(world, Lever::Newcomers), 10);
    world.state.town.newcomers = {.until = std::min(world.state.tick + wait, lastTick)};
}

} // namespace

void updateNewcomers(World& world)
{
    Newcomers& newcomers = world.state.town.newcomers;
    // Nobody sets out for a town whose gate is shut.
    if (newcomers.waiting == 0 && percentOf(world, Lever::Newcomers) == 0)
        return;
    if (world.state.tick < newcomers.until)
        return;
    if (newcomers.waiting > 0) {
        answerNewcomers(world, false);
    } else if (newcomers.until == Tick{} || population(world) == 0 || buildingsIn(world, BuildingRole::Home).empty()) {
        expectOthers(world);
    } else {
        RandomStream& random = world.state.random.visitors;
        const int count = random.between(3, 6 + std::min(population(world) / 10, 40));
        askToJoin(world, count, random.chance(1, 5));
    }
}

Event& askToJoin(World& world, int count, bool ill)
{
    world.state.town.newcomers = {static_cast<std::uint16_t>(count), world.state.tick + patience, ill};
    Event& event = announce(world, EventKind::NewcomersAsk);
    event.amount = count;
    return event;
}

void answerNewcomers(World& world, bool welcome)
{
    const Newcomers asking = world.state.town.newcomers;
    noteAnswerToRefugees(world, welcome);
    expectOthers(world);
    if (!welcome) {
        announce(world, EventKind::NewcomersLeft).amount = asking.waiting;
        return;
    }
    const std::vector<CitizenId> arrived = admit(world, asking.waiting);
    if (asking.ill && !arrived.empty() && world.state.town.disasters[indexOf(Disaster::Disease)])
        fallIll(world, arrived.front(), true);
}

std::vector<CitizenId> admit(World& world, int count)
{
    // At a door, which is sure to lead somewhere even when the town's centre has been built over.
    const Cell centre = world.state.town.centre;
    const int anywhere = acrossTheMap(world);
    const BuildingId store =
        buildingsIn(world, BuildingRole::Store).nearest(centre, anywhere, [](BuildingId) { return true; });
    const std::optional<Cell> cell =
        nearestPassable(world, store ? world.state.buildings[store].door : centre, anywhere);
    if (!cell)
        return {};
    const std::vector<CitizenId> arrived = addFamilies(world, *cell, count - count / 3, count / 3);
    for (const CitizenId id : arrived)
        announce(world, EventKind::Arrived, id);
    world.state.town.census.arrivals += static_cast<std::uint32_t>(arrived.size());
    return arrived;
}

} // namespace steading
