#include "game/path/direct_search.h"

#include "game/profile/zone.h"

namespace steading::path {
namespace {

constexpr int leastMargin = 8;

} // namespace

bool DirectSearch::covers(Cell from, Cell to)
{
    return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) < windowSide - (2 * leastMargin);
}

bool DirectSearch::find(const CostMap& map, Cell from, Cell to, Cost limit, std::vector<Cell>& cells)
{
    const int cheapestRate = map.cheapestRate();
    m_corner = Cell::at((from.x + to.x - windowSide) / 2, (from.y + to.y - windowSide) / 2);
    m_nodes[numberOf(from)] = {++m_search};
    m_open.clear();
    m_open.push(0, numberOf(from));
    int expanded = 0;
    bool isFound = false;
    while (!isFound && !m_open.empty() && m_open.bestEstimate() < limit) {
        const std::uint32_t number = m_open.pop();
        if (!m_nodes[number].isClosed) {
            m_nodes[number].isClosed = true;
            const Cell cell =
                m_corner + Cell::at(static_cast<int>(number % windowSide), static_cast<int>(number / windowSide));
            isFound = cell == to;
            expand(map, cell, to, cheapestRate);
            ++expanded;
        }
    }
    STEADING_COUNT("cells searched", expanded);
    if (isFound) {
        traceRoute(from, to, cells);
    }
    return isFound;
}

std::uint32_t DirectSearch::numberOf(Cell cell) const
{
    return static_cast<std::uint32_t>(((cell.y - m_corner.y) * windowSide) + cell.x - m_corner.x);
}

void DirectSearch::expand(const CostMap& map, Cell cell, Cell to, int cheapestRate)
{
    const Cell offset = cell - m_corner;
    if (std::min(offset.x, offset.y) == 0 || std::max(offset.x, offset.y) == windowSide - 1) {
        return;
    }
    const std::int32_t costHere = m_nodes[numberOf(cell)].cost;
#pragma GCC unroll 8
    for (std::size_t direction = 0; direction < directions.size(); ++direction) {
        const Cell next = cell + directions[direction];
        Node& node = m_nodes[numberOf(next)];
        const bool isKnown = node.search == m_search;
        const int step = isKnown && node.isClosed ? 0 : map.stepCost(cell, next);
        if (step != 0 && (!isKnown || costHere + step < node.cost)) {
            node = {m_search, costHere + step, static_cast<std::uint8_t>(direction), false};
            m_open.push(node.cost + estimate(next, to, cheapestRate), numberOf(next));
        }
    }
}

void DirectSearch::traceRoute(Cell from, Cell to, std::vector<Cell>& cells) const
{
    cells.assign(1, to);
    while (cells.back() != from) {
        cells.push_back(cells.back() - directions[m_nodes[numberOf(cells.back())].arrivedBy]);
    }
    std::ranges::reverse(cells);
}

} // namespace steading::path
