#include "game/path/direct_search.h"

#include "game/profile/zone.h"

#include <utility>

namespace steading::path {
namespace {

Cell offsetOf(std::uint32_t number)
{
    return Cell::at(static_cast<int>(number % DirectSearch::windowSide),
                    static_cast<int>(number / DirectSearch::windowSide));
}

} // namespace

DirectSearch::DirectSearch()
{
    for (const Cell cell : Area{{1, 1}, {windowSide - 2, windowSide - 2}}) {
        m_costs[numberOf(cell)] = unreached;
    }
}

Cost DirectSearch::find(const CostMap& map, Cell from, Heuristic heuristic, Cost bound, std::vector<Cell>& cells)
{
    const Cell to = heuristic.goal;
    m_corner = Cell::at((from.x + to.x - windowSide) / 2, (from.y + to.y - windowSide) / 2);
    m_heuristic = {to - m_corner, heuristic.rate};
    m_bound = bound;
    reach(numberOf(from), 0, 0);
    Cost found = noWay;
    int expanded = 0;
    while (!m_open.empty()) {
        const std::uint32_t number = m_open.pop();
        const std::int32_t cost = std::exchange(m_costs[number], closed);
        if (number == numberOf(to)) {
            found = cost;
            traceRoute(from, to, cells);
            m_open.clear();
        } else if (cost != closed) {
            expand(map, number, cost);
            ++expanded;
        }
    }
    STEADING_COUNT("cells searched", expanded);
    for (const std::uint32_t number : m_reached) {
        m_costs[number] = unreached;
    }
    m_reached.clear();
    return found;
}

std::uint32_t DirectSearch::numberOf(Cell cell) const
{
    return static_cast<std::uint32_t>(((cell.y - m_corner.y) * windowSide) + cell.x - m_corner.x);
}

inline void DirectSearch::expand(const CostMap& map, std::uint32_t number, std::int32_t cost)
{
    const std::uint8_t* here = map.addressOf(m_corner + offsetOf(number));
    const std::ptrdiff_t row = map.strideOf({0, 1});
    const int costHere = *here;
#pragma GCC unroll 8
    for (std::size_t direction = 0; direction < directions.size(); ++direction) {
        const auto [dx, dy] = directions[direction];
        const std::uint32_t next = number + static_cast<std::uint32_t>((dy * windowSide) + dx);
        const int costThere = here[(dy * row) + dx];
        const bool isDiagonal = dx != 0 && dy != 0;
        const int total = cost + ((costHere + costThere) * (isDiagonal ? diagonalLength : straightLength));
        if (total < m_costs[next] && costThere != 0 && (!isDiagonal || (here[dx] != 0 && here[dy * row] != 0))) {
            reach(next, total, direction);
        }
    }
}

void DirectSearch::reach(std::uint32_t number, std::int32_t cost, std::size_t direction)
{
    const Cost total = cost + m_heuristic.from(offsetOf(number));
    if (total < m_bound) {
        m_costs[number] = cost;
        m_arrivedBy[number] = static_cast<std::uint8_t>(direction);
        m_reached.push_back(number);
        m_open.push(total, number);
    }
}

void DirectSearch::traceRoute(Cell from, Cell to, std::vector<Cell>& cells) const
{
    cells.assign(1, to);
    while (cells.back() != from) {
        cells.push_back(cells.back() - directions[m_arrivedBy[numberOf(cells.back())]]);
    }
    std::ranges::reverse(cells);
}

} // namespace steading::path
