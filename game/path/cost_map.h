// The grid that routes are searched on, and the one definition of what a step costs.
#pragma once

#include "game/base/cell.h"
#include "game/base/containers/grid.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

namespace steading::path {

/// A step costs its length times the sum of the costs of the two cells.
using Cost = std::int64_t;
/// More than any route costs, yet small enough to be added to and scaled.
inline constexpr Cost noWay = Cost{1} << 48;
inline constexpr int straightLength = 12;
inline constexpr int diagonalLength = 17;

inline constexpr int clusterSide = 16;
inline constexpr int clusterCells = clusterSide * clusterSide;

/// Straight steps come first, so that they win ties. `direction ^ 1` is the opposite direction.
inline constexpr std::array<Cell, 8> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};

/// The length of the shortest walk between two cells if nothing were in the way.
inline int openLength(Cell from, Cell to)
{
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    return (std::max(across, down) * straightLength) + (std::min(across, down) * (diagonalLength - straightLength));
}

/// Where a cell lies in a table of its own cluster's cells.
inline std::size_t placeInCluster(Cell cell)
{
    return (static_cast<std::size_t>(cell.y) % clusterSide * clusterSide) +
           (static_cast<std::size_t>(cell.x) % clusterSide);
}

/// What a unit of length costs on one map.
struct Rates {
    int cheapest = 0;
    int usual = 0; ///< The median over the open cells.
};

/// Cell costs, 0 for blocked. Stored in whole clusters inside a blocked rim, so that a search may
/// look at the neighbours of any cell without a bounds check.
class CostMap {
public:
    CostMap() : CostMap(Grid<std::uint8_t>{}) {}
    explicit CostMap(const Grid<std::uint8_t>& costs);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height;
    }

    /// Where a cell lies in the store, for tables that are kept beside it.
    [[nodiscard]] std::size_t indexOf(Cell cell) const
    {
        return (static_cast<std::size_t>(cell.y + 1) * m_pitch) + static_cast<std::size_t>(cell.x + 1);
    }
    /// How far on in the store a step leads.
    [[nodiscard]] std::ptrdiff_t strideOf(Cell step) const
    {
        return (step.y * static_cast<std::ptrdiff_t>(m_pitch)) + step.x;
    }
    [[nodiscard]] std::size_t storeSize() const { return m_costs.size(); }

    [[nodiscard]] std::uint8_t operator[](Cell cell) const { return m_costs[indexOf(cell)]; }
    /// For loops that go from cell to cell by `strideOf`.
    [[nodiscard]] const std::uint8_t* addressOf(Cell cell) const { return &m_costs[indexOf(cell)]; }
    void set(Cell cell, std::uint8_t cost);

    /// The cost of a step that is known to be allowed.
    [[nodiscard]] int legalStepCost(Cell from, Cell to) const
    {
        return ((*this)[from] + (*this)[to]) * (from.x == to.x || from.y == to.y ? straightLength : diagonalLength);
    }

    /// The cost of a step between neighbours, from an open cell. 0 if the step is not allowed.
    [[nodiscard]] int stepCost(Cell from, Cell to) const
    {
        const bool isAllowed = (*this)[to] != 0 && (*this)[{from.x, to.y}] != 0 && (*this)[{to.x, from.y}] != 0;
        return isAllowed ? legalStepCost(from, to) : 0;
    }

    /// How many steps in one direction, up to `most`, are allowed from an open cell and enter cells of one cost.
    [[nodiscard]] int evenSteps(Cell from, Cell step, int most) const;

    [[nodiscard]] Rates rates() const;

    [[nodiscard]] int clustersAcross() const { return m_clustersAcross; }
    [[nodiscard]] int clustersDown() const { return (m_height + clusterSide - 1) / clusterSide; }
    [[nodiscard]] std::uint32_t clusterCount() const
    {
        return static_cast<std::uint32_t>(clustersAcross() * clustersDown());
    }
    [[nodiscard]] std::uint32_t clusterOf(Cell cell) const
    {
        return (static_cast<std::uint32_t>(cell.y) / clusterSide * static_cast<std::uint32_t>(m_clustersAcross)) +
               (static_cast<std::uint32_t>(cell.x) / clusterSide);
    }
    [[nodiscard]] Cell cornerOf(std::uint32_t cluster) const
    {
        const auto number = static_cast<int>(cluster);
        return Cell::at(number % clustersAcross() * clusterSide, number / clustersAcross() * clusterSide);
    }

private:
    int m_width;
    int m_height;
    int m_clustersAcross;
    std::size_t m_pitch;
    std::vector<std::uint8_t> m_costs;
    std::array<int, 256> m_cellsCosting{};
};

/// What it costs to walk a legal route.
[[nodiscard]] Cost costOf(const CostMap& map, std::span<const Cell> route);

} // namespace steading::path
