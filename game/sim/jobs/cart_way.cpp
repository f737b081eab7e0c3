#include "game/sim/jobs/cart_way.h"

#include "game/profile/zone.h"
#include "game/world/queries.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace steading {
namespace {

/// In cells: how far from either end of its trip a cart will cross open ground to get to a road.
constexpr int furthestFromRoad = 6;

bool isOpenGround(const path::CostMap& map, Cell cell)
{
    return map[cell] >= openGroundCost;
}

/// As `beginLeg` times a step, in hundredths.
int cartStepCost(const path::CostMap& map, Cell from, Cell to, int offRoad)
{
    const int length = from.x == to.x || from.y == to.y ? path::straightLength : path::diagonalLength;
    return length * map[to] * (isOpenGround(map, to) ? offRoad : 100);
}

/// A* over the cells of roads and the ground round the two ends. Roads are thin, so it meets few cells, and keeps them
/// in a small hash table.
class RoadSearch {
public:
    /// Leaves `cells` as they are, unless it finds a way between their ends that costs less than `bound`.
    void improve(const path::CostMap& map, int offRoad, std::int64_t bound, std::vector<Cell>& cells)
    {
        ++m_search;
        m_reached = m_waiting = 0;
        m_start = cells.front();
        m_goal = cells.back();
        m_rate = 100 * map.rates().cheapest / 2;
        m_bound = bound;
        reach(m_start, m_start, 0);
        while (m_waiting > 0 && m_reached < mostReached) {
            std::pop_heap(m_open.begin(), m_open.begin() + m_waiting--, std::greater());
            const auto [estimate, cell] = m_open[static_cast<std::size_t>(m_waiting)];
            if (cell == m_goal) {
                trace(cells);
                break;
            }
            if (const std::int64_t cost = nodeOf(cell).cost; estimate == cost + estimateFrom(cell))
                expand(map, cell, cost, offRoad);
        }
        STEADING_COUNT("cells searched", m_reached);
    }

private:
    static constexpr int mostReached = 4000;
    static constexpr std::size_t tableSize = 8192;

    using Waiting = std::pair<std::int64_t, Cell>; ///< With the least that a way through it can cost.

    struct Node {
        std::uint64_t search = 0; ///< It is empty unless this is the present one.
        std::int64_t cost = 0;
        Cell cell;
        Cell before;
    };

    Node& nodeOf(Cell cell)
    {
        std::size_t place = static_cast<std::size_t>(cell.x * 73 + cell.y * 1009) % tableSize;
        while (m_nodes[place].search == m_search && m_nodes[place].cell != cell)
            place = (place + 1) % tableSize;
        return m_nodes[place];
    }

    std::int64_t estimateFrom(Cell cell) const { return std::int64_t{path::openLength(cell, m_goal)} * m_rate; }

    void expand(const path::CostMap& map, Cell cell, std::int64_t cost, int offRoad)
    {
        for (const Cell step : path::directions) {
            const Cell next = cell + step;
            const bool nearAnEnd =
                std::min(walkingDistance(next, m_start), walkingDistance(next, m_goal)) <= furthestFromRoad * 10;
            if (map.stepCost(cell, next) != 0 && (nearAnEnd || !isOpenGround(map, next)))
                reach(next, cell, cost + cartStepCost(map, cell, next, offRoad));
        }
    }

    void reach(Cell cell, Cell before, std::int64_t cost)
    {
        Node& node = nodeOf(cell);
        if ((node.search == m_search && node.cost <= cost) || cost + estimateFrom(cell) >= m_bound)
            return;
        node = {m_search, cost, cell, before};
        ++m_reached;
        m_open[static_cast<std::size_t>(m_waiting++)] = {cost + estimateFrom(cell), cell};
        std::push_heap(m_open.begin(), m_open.begin() + m_waiting, std::greater());
    }

    void trace(std::vector<Cell>& cells)
    {
        cells.assign(1, m_goal);
        while (cells.back() != m_start)
            cells.push_back(nodeOf(cells.back()).before);
        std::ranges::reverse(cells);
    }

    std::vector<Node> m_nodes = std::vector<Node>(tableSize);
    std::vector<Waiting> m_open = std::vector<Waiting>(mostReached + path::directions.size());
    std::uint64_t m_search = 0;
    int m_reached = 0;
    int m_waiting = 0;
    int m_rate = 0;
    std::int64_t m_bound = 0;
    Cell m_start;
    Cell m_goal;
};

} // namespace

void keepToRoads(const World& world, int offRoad, std::vector<Cell>& cells)
{
    const path::CostMap& map = world.derived.router->map();
    std::int64_t cost = 0;
    int offTheRoad = 0;
    for (std::size_t place = 1; place < cells.size(); ++place) {
        // Through a tunnel, which this search could not follow.
        if (squaredDistance(cells[place - 1], cells[place]) > 2)
            return;
        cost += cartStepCost(map, cells[place - 1], cells[place], offRoad);
        offTheRoad += isOpenGround(map, cells[place]) ? 1 : 0;
    }
    if (offRoad <= 100 || offTheRoad <= furthestFromRoad)
        return;
    // Only memory: nothing of one search is read by the next.
    thread_local RoadSearch search;
    search.improve(map, offRoad, cost, cells);
}

} // namespace steading
