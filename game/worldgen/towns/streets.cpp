#include "game/worldgen/towns/streets.h"

#include "game/sim/orders/land/road_cells.h"
#include "game/sim/systems/nature/plants.h"
#include "game/steward/land/street_use.h"
#include "game/world/edit/places.h"
#include "game/world/edit/roadways.h"
#include "game/world/queries.h"

#include <algorithm>
#include <limits>

namespace steading {
namespace {

/// Where people live on both banks, and the next bridge is far.
void addBridges(const StreetPlan& plan, std::vector<int>& served)
{
    constexpr int apart = 400; // tenths of a cell
    const auto doorsAt = [&](int waypoint) {
        int doors = 0;
        for (const StreetLink link : plan.waypoint(waypoint).links)
            doors += served[static_cast<std::size_t>(link.street)];
        return doors;
    };
    const auto hasBridgeNear = [&](Cell cell) {
        for (std::size_t index = 0; index < served.size(); ++index)
            if (const Street& other = plan.streets[index];
                served[index] > 0 && other.crossesWater && walkingDistance(middleOf(other), cell) < apart)
                return true;
        return false;
    };
    for (std::size_t index = 0; index < served.size(); ++index)
        if (const Street& street = plan.streets[index]; street.crossesWater && doorsAt(street.first) > 0 &&
                                                        doorsAt(street.last) > 0 && !hasBridgeNear(middleOf(street)))
            served[index] = 1;
}

bool isPloughed(const World& world, const Street& street)
{
    return std::ranges::any_of(street.cells, [&](Cell cell) {
        const Building* building = buildingAt(world, cell);
        return building && (*world.rules)[building->kind].isFarm();
    });
}

/// The few waypoints that lie most nearly on the way to another town.
std::vector<Cell> gatesTowards(const StreetPlan& plan, Cell other)
{
    constexpr std::size_t most = 10;
    std::vector<Cell> gates;
    gates.reserve(plan.waypoints.size());
    for (const Waypoint& waypoint : plan.waypoints)
        gates.push_back(waypoint.cell);
    std::ranges::stable_sort(
        gates, {}, [&](Cell cell) { return 2 * walkingDistance(cell, other) + walkingDistance(cell, plan.centre); });
    gates.resize(std::min(gates.size(), most));
    return gates;
}

int costOfHighway(const Ground& ground, const Curve& curve)
{
    int cost = 0;
    for (const Cell cell : cellsOf(curve)) {
        const Terrain terrain = ground.cells.contains(cell) ? ground.cells[cell].terrain : Terrain::Cliff;
        cost += terrain == Terrain::Cliff ? 1000 : isWater(terrain) ? 4 : 1;
    }
    return cost;
}

} // namespace

void pave(World& world, const Curve& curve, RoadKind road)
{
    if (!road)
        return;
    std::vector<Cell> cells = cellsOfRoad(world, curve);
    std::erase_if(cells, [&](Cell cell) {
        return occupantsOf(world, cell).building || world.state.surface[cell].road || isCliff(world, cell);
    });
    for (const Cell cell : cells) {
        if (const FeatureId feature = occupantsOf(world, cell).feature)
            uproot(world, feature);
        setRoad(world, cell, kindOnCell(*world.rules, road, cell));
    }
    rememberCurve(world, curve, cells);
}

void layStreets(World& world, const StreetPlan& plan, std::span<const Cell> doors, RoadKind paving)
{
    std::vector<int> served = doorsServed(plan, world.rules->ground, doors);
    addBridges(plan, served);
    // Stone first, since a junction keeps the road that reached it first.
    for (const bool paved : {true, false})
        for (std::size_t index = 0; index < served.size(); ++index)
            if (const Street& street = plan.streets[index];
                served[index] > 0 && deservesPaving(plan, street, served[index]) == paved && !isPloughed(world, street))
                pave(world, street.curve, paved ? paving : world.rules->roads.find("dirt_road"));
}

std::pair<Cell, Cell> layHighway(World& world, const StreetPlan& one, const StreetPlan& other)
{
    const std::vector<Cell> ends = gatesTowards(other, one.centre);
    Curve best;
    int leastCost = std::numeric_limits<int>::max();
    for (const Cell from : gatesTowards(one, other.centre)) {
        for (const Cell to : ends) {
            const Cell bow = Cell::at((from.y - to.y) / 12, (to.x - from.x) / 12);
            const Curve curve{from, Area::between(from, to).centre() + bow, to};
            if (const int cost = costOfHighway(world.rules->ground, curve); cost < leastCost) {
                best = curve;
                leastCost = cost;
            }
        }
    }
    pave(world, best, world.rules->roads.find("stone_road"));
    return {best.from, best.to};
}

} // namespace steading
