#include "game/reports/walking_time.h"

#include "game/world/queries.h"

#include <queue>

namespace steading::reports {
namespace {

/// A walk that leaves what is shown by more than this is rare enough to miss.
constexpr int margin = 48;

/// A straight step costs its length times the costs of both cells, and takes `ticksPerStepCost` for each point of one.
int costOfSeconds(const Rules& rules, int seconds)
{
    return seconds * static_cast<int>(ticksPerSecond) * 2 * path::straightLength / rules.body.ticksPerStepCost;
}

struct Reached {
    int cost = 0;
    Cell cell;

    bool operator<(const Reached& other) const { return cost > other.cost; }
};

} // namespace

WalkingTimes::WalkingTimes(const World& world, std::span<const Cell> starts, Area wanted)
    : m_area(wanted.grown(margin).within(mapArea(world))),
      m_costPerBand(std::max(1, costOfSeconds(*world.rules, protocol::secondsPerWalkingBand))),
      m_costs(static_cast<std::size_t>(m_area.cellCount()), m_costPerBand * protocol::walkingBands)
{
    const path::CostMap& map = world.derived.router->map();
    std::priority_queue<Reached> open;
    const auto reach = [&](Cell cell, int cost) {
        if (m_area.contains(cell) && cost < m_costs[placeOf(cell)]) {
            m_costs[placeOf(cell)] = cost;
            open.push({cost, cell});
        }
    };
    for (const Cell start : starts)
        if (passable(world, start))
            reach(start, 0);
    while (!open.empty()) {
        const Reached from = open.top();
        open.pop();
        if (from.cost > m_costs[placeOf(from.cell)])
            continue;
        for (const Cell step : path::directions)
            if (const int cost = map.stepCost(from.cell, from.cell + step); cost > 0)
                reach(from.cell + step, from.cost + cost);
    }
}

int WalkingTimes::bandAt(Cell cell) const
{
    const int band = m_area.contains(cell) ? m_costs[placeOf(cell)] / m_costPerBand + 1 : 0;
    return band <= protocol::walkingBands ? band : 0;
}

std::size_t WalkingTimes::placeOf(Cell cell) const
{
    const int place = (cell.y - m_area.min.y) * m_area.width() + cell.x - m_area.min.x;
    return static_cast<std::size_t>(place);
}

} // namespace steading::reports
