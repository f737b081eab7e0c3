// The cheapest way from every cell of one cluster to one of its cells, without leaving the cluster.
#pragma once

#include "game/path/cost_map.h"

#include <optional>

namespace steading::path {

/// The side of a cluster with a rim of one cell round it.
constexpr std::size_t rimmedSide = clusterSide + 2;

/// The steps inside one cluster, laid out for sweeping. Its distance fields all share them.
class ClusterSteps {
public:
    ClusterSteps(const CostMap& map, Cell corner);

private:
    friend class DistanceField;

    /// For each cell inside a rim, the steps to the four neighbours that come before it.
    std::array<std::array<std::uint32_t, 4>, rimmedSide * rimmedSide> m_backwards{};
};

/// 1 KiB. Cells are given in map coordinates, and must lie in the cluster.
class DistanceField {
public:
    DistanceField(const ClusterSteps& steps, Cell target);

    [[nodiscard]] std::optional<Cost> costFrom(Cell cell) const
    {
        const std::uint32_t entry = m_entries[placeOf(cell)];
        return entry < unreachable ? std::optional<Cost>(entry >> directionBits) : std::nullopt;
    }

    /// Appends the cells after `from`, up to the target. There must be a way.
    void appendWay(Cell from, std::vector<Cell>& cells) const;

private:
    friend class ClusterSteps;

    /// An entry holds a cost above the direction of its first step, so one comparison picks both.
    static constexpr unsigned directionBits = 3;
    static constexpr std::uint32_t directionMask = (1U << directionBits) - 1;
    static constexpr std::uint32_t unreachable = 1U << 30U;

    static std::size_t placeOf(Cell cell)
    {
        return (static_cast<std::size_t>(cell.y) % clusterSide * clusterSide) +
               (static_cast<std::size_t>(cell.x) % clusterSide);
    }

    std::array<std::uint32_t, clusterCells> m_entries{};
};

} // namespace steading::path
