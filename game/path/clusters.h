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
    Cell outside;
    std::int32_t crossingCost = 0;
};

/// The gates of one cluster, and the ways to them. A gate is named here by its index in `gates`. This is a view, which
/// lasts until another table is built.
struct ClusterTable {
    /// In a row of `costsThrough`, where the cluster has no way between two gates.
    static constexpr std::int32_t notJoined = -1;

    std::span<const Gate> gates;
    const std::int32_t* allCostsThrough = nullptr;
    const std::vector<DistanceFields>* fields = nullptr;

    /// From the inside of one gate to the outside of each.
    [[nodiscard]] std::span<const std::int32_t> costsThrough(std::size_t gate) const
    {
        return {allCostsThrough + (gate * gates.size()), gates.size()};
    }

    /// Between a cell and the inside of a gate; `noWay` if the cluster has none.
    [[nodiscard]] Cost costBetween(Cell cell, std::size_t gate) const
    {
        return (*fields)[gate / laneCount].costFrom(cell, gate % laneCount);
    }

    /// Appends the cells after `from`, up to the inside of a gate. There must be a way.
    void appendWay(Cell from, std::size_t gate, std::vector<Cell>& cells) const
    {
        (*fields)[gate / laneCount].appendWay(from, gate % laneCount, cells);
    }
    void prefetchWaysTo(std::size_t gate) const { (*fields)[gate / laneCount].prefetchWaysTo(gate % laneCount); }
};

class Clusters {
public:
    explicit Clusters(const CostMap& map);

    /// Call when the cost of `cell` has changed.
    void invalidate(const CostMap& map, Cell cell);

    void forget(std::uint32_t cluster) { m_headers[cluster].isBuilt = false; }

    ClusterTable table(const CostMap& map, std::uint32_t cluster)
    {
        const Header& header = m_headers[cluster];
        if (!header.isBuilt) {
            build(map, cluster);
        }
        return {{m_gates.data() + header.firstGate, header.count},
                m_costsThrough.data() + header.firstCost,
                &m_fields[cluster]};
    }

    /// The index of a gate in a table that has been asked for.
    [[nodiscard]] std::size_t indexOf(std::uint32_t number, std::uint32_t cluster) const
    {
        const std::uint32_t border = number % m_borders;
        const std::uint32_t direction = (2 * (border % 2)) + (border / 2 == cluster ? 1 : 0);
        return m_headers[cluster].firstOnSide[direction] + (number / m_borders);
    }

    /// Asks for the memory that a search from or to the cell will read in its cluster. It builds nothing.
    void prefetchEnd(const CostMap& map, Cell cell) const;

    [[nodiscard]] std::size_t bytesHeld() const;

private:
    /// Where a cluster's table is. One that is built again keeps its place if it fits.
    struct Header {
        std::uint32_t firstGate = 0;
        std::uint32_t firstCost = 0;
        std::array<std::uint8_t, 4> firstOnSide{}; ///< By the index in `directions` of the way out.
        std::uint8_t count = 0;
        std::uint8_t room = 0;
        bool isBuilt = false;
    };

    void build(const CostMap& map, std::uint32_t cluster);

    /// Each cluster has two, in the east and the south. A gate's number is that of its border, plus this many for each
    /// gate before it there; so the numbers in use lie close together.
    std::uint32_t m_borders;
    // A search reads only these three. Apart from the fields, which are ten times as large, more of them stay cached.
    std::vector<Header> m_headers;
    std::vector<Gate> m_gates;
    std::vector<std::int32_t> m_costsThrough;
    std::vector<std::vector<DistanceFields>> m_fields; ///< By cluster.
};

} // namespace steading::path
