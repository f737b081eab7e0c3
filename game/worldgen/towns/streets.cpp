#include "game/worldgen/towns/streets.h"

#include "game/sim/orders/siting.h"
#include "game/sim/systems/nature/plants.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

#include <queue>

namespace steading {
namespace {

// What a cell adds to the cost of a way.
constexpr int alongRoad = 2;
constexpr int newRoad = 3;
constexpr int newBridge = 9;
constexpr int overCliff = 1000;

} // namespace

void pave(World& world, Cell from, Cell to, RoadKind road)
{
    const RoadKind bridge = world.rules->roads.find("bridge");
    for (const Cell cell : roadLine(from, to)) {
        const Terrain terrain = world.rules->ground.cells[cell].terrain;
        if (occupantsOf(world, cell).building || world.state.surface[cell].road || terrain == Terrain::Cliff)
            continue;
        if (const FeatureId feature = occupantsOf(world, cell).feature)
            uproot(world, feature);
        setRoad(world, cell, isWater(terrain) ? bridge : road);
    }
}

StreetLayer::StreetLayer(World& world, const StreetGrid& grid)
    : m_world(world), m_grid(grid),
      m_crossings(Grid<Crossing>::filled(grid.crossings().width(), grid.crossings().height()))
{
}

void StreetLayer::join(Cell from, Cell to, RoadKind road)
{
    search(from, to);
    for (Cell crossing = to; crossing != from; crossing = m_crossings[crossing].previous) {
        const Cell previous = m_crossings[crossing].previous;
        if (std::exchange(knownCost(previous, crossing), blockPitch * alongRoad) > blockPitch * alongRoad)
            pave(m_world, m_grid.cellOf(previous), m_grid.cellOf(crossing), road);
    }
}

void StreetLayer::joinDoor(Cell door, Cell to, RoadKind road)
{
    std::optional<std::pair<int, Cell>> best;
    const Cell block = m_grid.blockAt(door);
    for (const Cell crossing : Area{block, block + Cell{1, 1}}) {
        const Cell end = m_grid.cellOf(crossing);
        if (end.x != door.x && end.y != door.y)
            continue;
        const std::pair rank(costOfLine(door, end) + walkingDistance(crossing, to) * blockPitch * newRoad / 10,
                             crossing);
        best = std::min(best.value_or(rank), rank);
    }
    if (!best)
        return;
    pave(m_world, door, m_grid.cellOf(best->second), road);
    join(best->second, to, road);
}

/// Of a line along a street, but for its first cell.
int StreetLayer::costOfLine(Cell from, Cell to) const
{
    int cost = 0;
    for (const Cell cell : Area::between(from, to)) {
        const Terrain terrain = m_world.rules->ground.cells[cell].terrain;
        if (cell != from)
            cost += m_world.state.surface[cell].road ? alongRoad
                    : isWater(terrain)               ? newBridge
                    : terrain == Terrain::Cliff      ? overCliff
                                                     : newRoad;
    }
    return cost;
}

/// Of the street between two crossings that are next to each other.
int& StreetLayer::knownCost(Cell from, Cell to)
{
    int& cost = m_crossings[std::min(from, to)].costOnwards[from.y == to.y ? 0 : 1];
    if (cost == 0)
        cost = costOfLine(m_grid.cellOf(from), m_grid.cellOf(to));
    return cost;
}

/// A*. It leaves the cheapest way in the crossings' `previous`.
void StreetLayer::search(Cell from, Cell to)
{
    using Entry = std::pair<int, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto reach = [&](Cell crossing, Cell previous, int cost) {
        Crossing& reached = m_crossings[crossing];
        if (reached.search == m_searches && reached.cost <= cost)
            return;
        reached = {reached.costOnwards, m_searches, cost, previous};
        open.emplace(cost + (std::abs(to.x - crossing.x) + std::abs(to.y - crossing.y)) * blockPitch * alongRoad,
                     crossing);
    };
    ++m_searches;
    reach(from, from, 0);
    while (open.top().second != to) {
        const Cell crossing = open.top().second;
        open.pop();
        for (std::size_t side = 0; side < neighbourSteps.size(); side += 2)
            if (const Cell next = crossing + neighbourSteps[side]; m_crossings.contains(next))
                reach(next, crossing, m_crossings[crossing].cost + knownCost(crossing, next));
    }
}

} // namespace steading
