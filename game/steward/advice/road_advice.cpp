#include "game/sim/orders/siting.h"
#include "game/steward/advice.h"
#include "game/steward/land/plots.h"

namespace steading::advice {
namespace {

/// Roads by sort: the best bridge, the cheapest road or the quickest.
RoadKind roadFor(const Rules& rules, bool bridge, bool quickest)
{
    const RoadRule* best = nullptr;
    for (const RoadRule& road : rules.roads)
        if (road.sort == RoadSort::Paving && road.bridge == bridge &&
            (!best || (quickest ? road.stepCost < best->stepCost : road.cost.amount < best->cost.amount)))
            best = &road;
    return best ? rules.roads.kindOf(*best) : RoadKind{};
}

/// Where one of the two main streets meets narrow water, so that the town can spread to the far bank.
std::optional<Command> nextBridge(const World& world)
{
    constexpr int widest = 18;
    constexpr int furthest = 60;
    const auto wet = [&](Cell cell) { return onMap(world, cell) && isWater(world.rules->ground.cells[cell].terrain); };
    for (std::size_t side = 0; side < neighbourSteps.size(); side += 2) {
        const Cell step = neighbourSteps[side];
        Cell near = world.state.town.centre;
        for (int walked = 0; walked < furthest && !wet(near); ++walked)
            near = near + step;
        Cell far = near;
        while (wet(far + step))
            far = far + step;
        const bool open =
            passable(world, near - step) && passable(world, far + step) && wet(near) && !passable(world, near);
        if (open && walkingDistance(near, far) < widest * 10)
            return orders::LayRoad{roadFor(*world.rules, true, true), near, far};
    }
    return std::nullopt;
}

} // namespace

Orders onRoads(const World& world)
{
    return onRoadsTo(world, buildingAtTurn(world, world.state.tick.value));
}

Orders onRoadsTo(const World& world, const Building* building)
{
    constexpr int worthRoads = 24;
    constexpr int worthBridges = 70;
    if (!building || population(world) < worthRoads || world.state.town.foodLow || world.state.town.fuelLow ||
        world.state.roadworks.size() > 20)
        return {};
    if (population(world) >= worthBridges && world.state.roadworks.empty())
        if (const std::optional<Command> bridge = nextBridge(world))
            return {*bridge};

    const std::vector<Cell> turns = streetsTo(world, building->door, world.state.town.centre);
    const RoadKind quickest = roadFor(*world.rules, false, true);
    if (turns.empty() || !quickest || building->kind == world.rules->cart)
        return {};
    const GoodKind paving = (*world.rules)[quickest].cost.good;
    const bool rich =
        paving && world.derived.stored[paving] >= 150 && walkingDistance(building->door, turns.back()) < 300;
    // The main street first, then the lane that leads off it.
    for (std::size_t leg = turns.size() - 1; leg > 0; --leg) {
        const orders::LayRoad road{rich ? quickest : roadFor(*world.rules, false, false), turns[leg], turns[leg - 1]};
        const auto paved = [&](Cell cell) {
            return !passable(world, cell) || occupantsOf(world, cell).building || occupantsOf(world, cell).roadwork ||
                   (rich ? world.state.surface[cell].road == quickest
                         : static_cast<bool>(world.state.surface[cell].road));
        };
        const std::vector<Cell> cells = roadLine(road.from, road.to);
        if (std::ranges::all_of(cells,
                                [&](Cell cell) {
                                    return connected(world, building->door, cell) || occupantsOf(world, cell).building;
                                }) &&
            !std::ranges::all_of(cells, paved))
            return {road};
    }
    return {};
}

} // namespace steading::advice
