// The upper level of the route hierarchy: square clusters, joined by gates in their borders.
//
// Everything here is a function of the costs in a cluster and along its rim. A table is built when
// it is first asked for, and dropped when one of those costs changes.
#pragma once

#include "game/path/cost_map.h"
#include "game/path/distance_fields.h"

#include <vector>

namespace steading::path {

/// Open and blocked cells can alternate along a border, and every opening needs a gate.
inline constexpr std::uint32_t gatesPerBorder = clusterSide / 2;
/// A cluster numbers the gates of its east and south borders.
inline constexpr std::uint32_t gatesPerCluster = 2 * gatesPerBorder;

/// A crossing between two clusters, seen from one of them.
struct Gate {
    std::uint32_t number = 0; ///< The same from both sides.
    Cell inside;
    Cell outside;
    std::int32_t crossingCost = 0;
};

/// The gates of one cluster, and the ways to them. A gate is named here by its index in `gates()`.
class ClusterTable {
public:
    /// In a row of `costsThrough`, where the cluster has no way between two gates.
    static constexpr std::int32_t notJoined = -1;

    /// Keeps the buffers of the table that it replaces, so that building one again seldom allocates.
    void build(const CostMap& map, std::uint32_t cluster);

    [[nodiscard]] std::span<const Gate> gates() const { return m_gates; }
    [[nodiscard]] std::size_t indexOf(std::uint32_t number) const
    {
        std::size_t gate = 0;
        while (m_gates[gate].number != number) {
            ++gate;
        }
        return gate;
    }

    /// From the inside of one gate to the outside of each.
    [[nodiscard]] std::span<const std::int32_t> costsThrough(std::size_t gate) const
    {
        return std::span(m_costsThrough).subspan(gate * m_gates.size(), m_gates.size());
    }

    /// Between a cell and the inside of a gate; `noWay` if the cluster has none.
    [[nodiscard]] Cost costBetween(Cell cell, std::size_t gate) const
    {
        return m_fields[gate / laneCount].costFrom(cell, gate % laneCount);
    }

    /// Appends the cells after `from`, up to the inside of a gate. There must be a way.
    void appendWay(Cell from, std::size_t gate, std::vector<Cell>& cells) const
    {
        m_fields[gate / laneCount].appendWay(from, gate % laneCount, cells);
    }

    [[nodiscard]] std::size_t bytesHeld() const;

private:
    bool buildFields(const ClusterSteps& steps);

    std::vector<Gate> m_gates;
    std::vector<std::int32_t> m_costsThrough;
    std::vector<DistanceFields> m_fields;
};

class Clusters {
public:
    explicit Clusters(const CostMap& map) : m_tables(map.clusterCount()), m_isBuilt(map.clusterCount()) {}

    /// Call when the cost of `cell` has changed.
    void invalidate(const CostMap& map, Cell cell);

    /// Of the cluster that holds `cell`.
    const ClusterTable& tableAt(const CostMap& map, Cell cell)
    {
        const std::uint32_t cluster = map.clusterOf(cell);
        if (m_isBuilt[cluster] == 0) {
            m_tables[cluster].build(map, cluster);
            m_isBuilt[cluster] = 1;
        }
        return m_tables[cluster];
    }

    [[nodiscard]] std::size_t bytesHeld() const;

private:
    std::vector<ClusterTable> m_tables;
    std::vector<std::uint8_t> m_isBuilt;
};

} // namespace steading::path
