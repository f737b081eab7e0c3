#include "game/path/cost_map.h"

namespace steading::path {
namespace {

std::size_t withRim(int clusters)
{
    return (static_cast<std::size_t>(clusters) * clusterSide) + 2;
}

} // namespace

CostMap::CostMap(const Grid<std::uint8_t>& costs)
    : m_width(costs.width), m_height(costs.height), m_clustersAcross((m_width + clusterSide - 1) / clusterSide),
      m_pitch(withRim(clustersAcross())), m_costs(m_pitch * withRim(clustersDown()))
{
    for (int y = 0; y < m_height && m_width > 0; ++y) {
        std::copy_n(&costs[Cell::at(0, y)], m_width, &m_costs[indexOf(Cell::at(0, y))]);
    }
    for (const std::uint8_t cost : costs.cells) {
        ++m_cellsCosting[cost];
    }
}

void CostMap::set(Cell cell, std::uint8_t cost)
{
    std::uint8_t& stored = m_costs[indexOf(cell)];
    --m_cellsCosting[stored];
    ++m_cellsCosting[cost];
    stored = cost;
}

int CostMap::evenSteps(Cell from, Cell step, int most) const
{
    const std::ptrdiff_t stride = strideOf(step);
    const std::uint8_t* at = addressOf(from);
    const std::uint8_t cost = at[stride];
    int steps = 0;
    // A straight step's corners are its own two cells.
    while (steps < most && at[stride] == cost && at[step.x] != 0 && at[stride - step.x] != 0) {
        at += stride;
        ++steps;
    }
    return cost == 0 ? 0 : steps;
}

Rates CostMap::rates() const
{
    const auto rateOfCell = [&](int rank) {
        std::size_t cost = 1;
        while (cost + 1 < m_cellsCosting.size() && rank >= m_cellsCosting[cost]) {
            rank -= m_cellsCosting[cost++];
        }
        return 2 * static_cast<int>(cost);
    };
    const int openCells = (m_width * m_height) - m_cellsCosting[0];
    return {.cheapest = rateOfCell(0), .usual = rateOfCell(openCells / 2)};
}

Cost costOf(const CostMap& map, std::span<const Cell> route)
{
    Cost cost = 0;
    for (std::size_t step = 1; step < route.size(); ++step) {
        cost += map.stepCost(route[step - 1], route[step]);
    }
    return cost;
}

} // namespace steading::path
