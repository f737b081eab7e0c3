#include "game/sim/jobs/walking.h"

#include "game/sim/systems/nature/worn_paths.h"
#include "game/world/edit/people.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr std::uint8_t oneStep = 1U << Route::directionBits;

std::uint8_t directionOf(Cell step)
{
    return static_cast<std::uint8_t>(std::ranges::find(neighbourSteps, step) - neighbourSteps.begin());
}

Route packed(const std::vector<Cell>& cells)
{
    Route route;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const std::uint8_t direction = directionOf(cells[i] - cells[i - 1]);
        std::uint8_t* last = route.count > 0 ? &route.runs[route.count - 1U] : nullptr;
        if (last && *last % oneStep == direction && *last / oneStep < Route::longestRun)
            *last += oneStep;
        else if (route.count < route.runs.size())
            route.runs[route.count++] = oneStep | direction;
        else
            break;
    }
    return route;
}

bool canStep(const World& world, Cell from, Cell step)
{
    return passable(world, from + step) && passable(world, from + Cell{step.x, 0}) &&
           passable(world, from + Cell{0, step.y});
}

} // namespace

bool isNear(Cell cell, Cell goal, int nearEnough)
{
    return Area::around(goal, nearEnough).contains(cell);
}

bool stepTowards(World& world, CitizenId id, Cell goal, int nearEnough)
{
    Citizen& citizen = world.state.citizens[id];
    Route& route = world.state.routes[id.index()];
    if (route.done() || !canStep(world, citizen.cell, neighbourSteps[route.direction()])) {
        std::vector<Cell>& cells = world.derived.routeScratch;
        if (!world.derived.router->findRoute(citizen.cell, goal, cells))
            return false;
        cells.erase(std::ranges::find_if(cells, [&](Cell cell) { return isNear(cell, goal, nearEnough); }) + 1,
                    cells.end());
        route = packed(cells);
        citizen.cameBy = noStep;
    }
    const std::uint8_t direction = route.direction();
    route.runs[route.next] -= oneStep;
    if (route.runs[route.next] >> Route::directionBits == 0)
        ++route.next;

    citizen.nextCell = citizen.cell + neighbourSteps[direction];
    citizen.stepBegan = world.state.tick;
    const int straight = world.derived.router->cost(citizen.nextCell) * world.rules->body.ticksPerStepCost;
    wakeAt(world, id, world.state.tick + (direction % 2 == 0 ? straight : straight * 99 / 70));
    return true;
}

void arrive(World& world, Citizen& citizen)
{
    citizen.cameBy = directionOf(citizen.nextCell - citizen.cell);
    citizen.cell = citizen.nextCell;
    tread(world, citizen.cell);
}

void stepAside(World& world, Area blocked)
{
    const int anywhere = std::max(world.state.surface.width, world.state.surface.height);
    for (Citizen& citizen : world.state.citizens) {
        if (!blocked.contains(citizen.cell) && !blocked.contains(citizen.nextCell))
            continue;
        const CitizenId id = world.state.citizens.idOf(citizen);
        // The door is known to lead somewhere, where the nearest open cell may be a pocket behind the building.
        const Building* over = buildingAt(world, citizen.cell);
        const bool byDoor = over && !passable(world, citizen.cell) && passable(world, over->door);
        citizen.cell = byDoor ? over->door : nearestPassable(world, citizen.cell, anywhere).value_or(citizen.cell);
        citizen.nextCell = citizen.cell;
        citizen.cameBy = noStep;
        citizen.job.begun = false;
        world.state.routes[id.index()] = {};
        wakeAt(world, id, world.state.tick + 1);
    }
}

} // namespace steading
