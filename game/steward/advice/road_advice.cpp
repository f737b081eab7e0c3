#include "game/sim/orders/land/road_cells.h"
#include "game/sim/orders/orders.h"
#include "game/steward/advice.h"
#include "game/steward/land/crossings.h"
#include "game/steward/land/plots.h"
#include "game/steward/land/street_use.h"
#include "game/world/streets.h"

#include <algorithm>

namespace steading::advice {
namespace {

enum class Quality : std::uint8_t { Cheapest, Quickest };

RoadKind roadFor(const Rules& rules, Quality quality)
{
    const RoadRule* best = nullptr;
    for (const RoadRule& road : rules.roads)
        if (road.sort == RoadSort::Paving && !road.bridge &&
            (!best ||
             (quality == Quality::Quickest ? road.stepCost < best->stepCost : road.cost.amount < best->cost.amount)))
            best = &road;
    return best ? rules.roads.kindOf(*best) : RoadKind{};
}

std::vector<Cell> doorsIn(const World& world, Area area)
{
    std::vector<Cell> doors;
    for (const Building& building : world.state.buildings)
        if (area.contains(building.door) && building.kind != world.rules->cart &&
            !(*world.rules)[building.kind].isOrnament())
            doors.push_back(building.door);
    return doors;
}

/// Whether all of it can be walked to and is free of buildings, it is a main street or leaves a road, and this road
/// would better some of it.
bool needsLaying(const World& world, const Street& street, RoadKind road, Cell square)
{
    const auto isBettered = [&](Cell cell) { return !faultOfRoad(world, kindOnCell(*world.rules, road, cell), cell); };
    const auto isOpen = [&](Cell cell) { return connected(world, square, cell) && !buildingAt(world, cell); };
    const bool joins =
        street.rank == StreetRank::Main || hasRoad(world, street.curve.from) || hasRoad(world, street.curve.to);
    return joins &&
           std::ranges::any_of(street.cells, [&](Cell cell) { return onMap(world, cell) && isBettered(cell); }) &&
           std::ranges::all_of(street.cells, isOpen);
}

/// The one that serves most doors. New streets come before stone for old ones.
Orders layAStreet(const World& world)
{
    constexpr int stoneToSpare = 150;
    const StreetPlan& plan = streetPlanOf(world);
    const Cell square = nearestPassable(world, plan.centre, furthestPlot).value_or(plan.centre);
    const std::vector<int> served = doorsServed(plan, world.rules->ground, doorsIn(world, plan.area));
    const RoadKind quickest = roadFor(*world.rules, Quality::Quickest);
    const GoodKind paving = (*world.rules)[quickest].cost.good;
    const bool rich = paving && world.derived.stored[paving] >= stoneToSpare;
    Orders best;
    std::pair mostNeeded(false, 0);
    for (std::size_t index = 0; index < served.size(); ++index) {
        const Street& street = plan.streets[index];
        const RoadKind road =
            rich && deservesPaving(plan, street, served[index]) ? quickest : roadFor(*world.rules, Quality::Cheapest);
        const std::pair need(!hasRoad(world, middleOf(street)), served[index]);
        if (served[index] > 0 && need > mostNeeded && needsLaying(world, street, road, square)) {
            best = {orders::LayCurve{road, street.curve}};
            mostNeeded = need;
        }
    }
    return best;
}

} // namespace

Orders onRoads(const World& world)
{
    return onRoadsAt(world, world.state.tick.value);
}

Orders onRoadsAt(const World& world, std::uint64_t turn)
{
    constexpr int worthRoads = 24;
    const RoadKind cheapest = roadFor(*world.rules, Quality::Cheapest);
    if (!cheapest || population(world) < worthRoads || world.state.town.foodLow || world.state.town.fuelLow ||
        world.state.roadworks.size() > 20)
        return {};
    if (const Street* crossing = world.state.roadworks.empty() ? crossingWorthABridge(world, turn) : nullptr)
        if (const orders::LayCurve bridge{cheapest, crossing->curve}; check(world, bridge))
            return {bridge};
    return layAStreet(world);
}

} // namespace steading::advice
