#include "game/sim/jobs/walking.h"

#include "game/base/system/prefetch.h"
#include "game/sim/jobs/cart_way.h"
#include "game/sim/systems/nature/worn_paths.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/people.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr std::uint8_t oneStep = 1U << Route::directionBits;

/// The index of a step in `neighbourSteps`.
std::uint8_t directionOf(Cell step)
{
    static constexpr std::array<std::uint8_t, 9> byRows{5, 6, 7, 4, noStep, 0, 3, 2, 1};
    const int place = (step.y + 1) * 3 + step.x + 1;
    return byRows[static_cast<std::size_t>(place)];
}

Route packed(std::span<const Cell> cells)
{
    Route route;
    for (std::size_t first = 0; first + 1 < cells.size() && route.count < route.runs.size();) {
        const Cell step = cells[first + 1] - cells[first];
        const std::size_t furthest = std::min<std::size_t>(first + Route::longestRun, cells.size() - 1);
        std::size_t last = first + 1;
        while (last < furthest && cells[last] + step == cells[last + 1])
            ++last;
        route.runs[route.count++] = static_cast<std::uint8_t>((last - first) * oneStep + directionOf(step));
        first = last;
    }
    return route;
}

bool beginLeg(World& world, CitizenId id)
{
    Route& route = world.state.routes[id.index()];
    if (route.done())
        return false;
    Citizen& citizen = world.state.citizens[id];
    const path::CostMap& map = world.derived.router->map();
    const std::uint8_t direction = route.direction();
    const Cell step = neighbourSteps[direction];
    const int steps = map.evenSteps(citizen.cell, step, std::min(route.stepsInRun(), longestLeg));
    if (steps == 0)
        return false;
    route.runs[route.next] = static_cast<std::uint8_t>(route.runs[route.next] - steps * oneStep);
    if (route.stepsInRun() == 0)
        ++route.next;

    citizen.nextCell = Leg{citizen.cell, step, steps}.after(steps);
    citizen.stepBegan = world.state.tick;
    int straight = map[citizen.nextCell] * world.rules->body.ticksPerStepCost;
    if (citizen.job.task && map[citizen.nextCell] >= openGroundCost)
        straight = straight * (*world.rules)[citizen.job.task].cart.offRoad / 100;
    wakeAt(world, id, world.state.tick + steps * (direction % 2 == 0 ? straight : straight * 99 / 70));
    return true;
}

/// They count as being at the far portal at once, so nobody is ever left inside.
void enterTunnel(World& world, CitizenId id, Cell exit)
{
    Citizen& citizen = world.state.citizens[id];
    const Ticks pace = Ticks{world.derived.router->cost(exit)} * world.rules->body.ticksPerStepCost;
    const Ticks walk = walkingDistance(citizen.cell, exit) * pace / 10;
    placeAt(world, id, exit);
    citizen.stepBegan = world.state.tick;
    wakeAt(world, id, world.state.tick + std::max<Ticks>(walk, 1));
}

void moveOutOfTheWay(World& world, CitizenId id)
{
    Citizen& citizen = world.state.citizens[id];
    // The door is known to lead somewhere, where the nearest open cell may be a pocket behind the building.
    const Building* over = buildingAt(world, citizen.cell);
    const bool byDoor = over && !passable(world, citizen.cell) && passable(world, over->door);
    const int anywhere = std::max(world.state.surface.width, world.state.surface.height);
    placeAt(world, id, byDoor ? over->door : nearestPassable(world, citizen.cell, anywhere).value_or(citizen.cell));
    citizen.cameBy = noStep;
    citizen.job.begun = false;
    world.state.routes[id.index()] = {};
    wakeAt(world, id, world.state.tick + 1);
}

} // namespace

bool isNear(Cell cell, Cell goal, int nearEnough)
{
    return std::abs(cell.x - goal.x) <= nearEnough && std::abs(cell.y - goal.y) <= nearEnough;
}

bool walkTowards(World& world, CitizenId id, Cell goal, int nearEnough)
{
    if (beginLeg(world, id))
        return true;
    Citizen& citizen = world.state.citizens[id];
    std::vector<Cell>& cells = world.derived.routeScratch;
    if (!world.derived.router->findRoute(citizen.cell, goal, cells))
        return false;
    if (const TaskKind task = citizen.job.task; task && (*world.rules)[task].cart.offRoad > 100)
        keepToRoads(world, (*world.rules)[task].cart.offRoad, cells);
    if (nearEnough > 0)
        cells.erase(std::ranges::find_if(cells, [&](Cell cell) { return isNear(cell, goal, nearEnough); }) + 1,
                    cells.end());
    // A route ends at a portal, and the rest is found from there.
    const auto portal = world.derived.router->links().empty()
                            ? cells.end()
                            : std::ranges::adjacent_find(cells, [](Cell a, Cell b) { return !isNear(a, b, 1); });
    world.state.routes[id.index()] = packed({cells.begin(), portal == cells.end() ? portal : portal + 1});
    citizen.cameBy = noStep;
    if (portal == cells.begin()) {
        enterTunnel(world, id, cells[1]);
        return true;
    }
    return beginLeg(world, id);
}

bool walkOn(World& world, CitizenId id)
{
    Citizen& citizen = world.state.citizens[id];
    const Leg leg = legOf(citizen);
    tread(world, leg);
    citizen.cameBy = directionOf(leg.step);
    placeAt(world, id, citizen.nextCell);
    return beginLeg(world, id);
}

void prefetchWalk(const World& world, const Citizen& citizen, const Route& route)
{
    // The cells of a leg along a row lie together.
    const auto forEachRow = [](Leg leg, const auto& visit) {
        for (int taken = leg.steps; taken > 0; taken -= leg.step.y == 0 ? longestLeg : 1)
            visit(leg.after(taken));
    };
    forEachRow(legOf(citizen), [&](Cell cell) { prefetch(world.state.surface[cell]); });
    const path::CostMap& map = world.derived.router->map();
    prefetch(*map.addressOf(citizen.nextCell));
    if (route.done())
        return;
    const Leg next{citizen.nextCell, neighbourSteps[route.direction()], std::min(route.stepsInRun(), longestLeg)};
    if (map.contains(next.after(next.steps)))
        forEachRow(next, [&](Cell cell) { prefetch(*map.addressOf(cell)); });
}

void stopAfterThisStep(World& world, CitizenId id)
{
    Citizen& citizen = world.state.citizens[id];
    world.state.routes[id.index()] = {};
    const Leg leg = legOf(citizen);
    if (leg.steps <= 1)
        return;
    const int taken = stepsTaken(citizen, world.state.tick);
    for (int step = 0; step < taken; ++step) {
        // The cells behind them may have been built on since.
        if (passable(world, leg.after(step + 1)))
            tread(world, {leg.after(step), leg.step, 1});
        citizen.cameBy = directionOf(leg.step);
    }
    placeAt(world, id, leg.after(taken));
    citizen.nextCell = leg.after(taken + 1);

    const Ticks whole = std::max<Ticks>(citizen.wakes - citizen.stepBegan, 0);
    citizen.stepBegan = citizen.stepBegan + whole * taken / leg.steps;
    if (const Ticks saved = whole * (leg.steps - taken - 1) / leg.steps; saved > 0)
        wakeAt(world, id, citizen.wakes - saved);
}

void stepAside(World& world, Area blocked)
{
    forEachCitizenNear(world, blocked, [&](CitizenId id) {
        const Citizen& citizen = world.state.citizens[id];
        // The rectangle round a leg also holds the corners that it passes.
        if (isWalking(citizen) && !Area::between(citizen.cell, citizen.nextCell).within(blocked).empty())
            stopAfterThisStep(world, id);
        const auto isBlocked = [&](Cell cell) { return blocked.contains(cell) && !passable(world, cell); };
        if (isBlocked(citizen.cell) || isBlocked(citizen.nextCell))
            moveOutOfTheWay(world, id);
    });
}

} // namespace steading
