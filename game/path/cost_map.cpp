#include "game/path/cost_map.h"

namespace steading::path {
namespace {

std::size_t withRim(int clusters)
{
    return (static_cast<std::size_t>(clusters) * clusterSide) + 2;
}

} // namespace

CostMap::CostMap(int width, int height)
    : m_width(width), m_height(height), m_pitch(withRim(clustersAcross())), m_costs(m_pitch * withRim(clustersDown()))
{
    m_cellsCosting[0] = width * height;
}

void CostMap::set(Cell cell, std::uint8_t cost)
{
    std::uint8_t& stored = m_costs[indexOf(cell)];
    --m_cellsCosting[stored];
    ++m_cellsCosting[cost];
    stored = cost;
}

int CostMap::cheapestRate() const
{
    std::size_t cost = 1;
    while (cost + 1 < m_cellsCosting.size() && m_cellsCosting[cost] == 0) {
        ++cost;
    }
    return 2 * static_cast<int>(cost);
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
