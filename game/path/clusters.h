// The upper level of the route hierarchy: square clusters, joined by gates in their borders.
//
// Everything here is a function of the costs in a cluster and along its rim. A table is built when
// it is first asked for, and dropped when one of those costs changes.
#pragma once

#include "game/path/cost_map.h"
#include "game/path/distance_field.h"

#include <vector>

namespace steading::path {

/// Open and blocked cells can alternate along a border, and every opening needs a gate.
inline constexpr std::uint32_t gatesPerBorder = clusterSide / 2;
/// A cluster numbers the gates of its east and south borders.
inline constexpr std::uint32_t gatesPerCluster = 2 * gatesPerBorder;

/// A crossing between two clusters, seen from one of them.
struct Gate {
    std::uint32_t number = 0; ///< The same from both sides.
    std::uint32_t neighbour = 0;
    Cell inside;
    Cell outside;
    int crossingCost = 0;
};

struct ClusterTable {
    static constexpr std::int32_t noWay = -1;

    std::vector<DistanceField> fields; ///< To the inside cell of each gate.
    /// Row a, column b: from the inside of gate a to the outside of gate b.
    std::vector<std::int32_t> throughCosts;
};

class Clusters {
public:
    Clusters() = default;
    explicit Clusters(const CostMap& map) : m_clusters(map.clusterCount()) {}

    /// Call when the cost of `cell` has changed.
    void invalidate(const CostMap& map, Cell cell);

    const std::vector<Gate>& gates(const CostMap& map, std::uint32_t cluster)
    {
        if (!m_clusters[cluster].hasGates) {
            findGates(map, cluster);
        }
        return m_clusters[cluster].gates;
    }

    const ClusterTable& table(const CostMap& map, std::uint32_t cluster)
    {
        if (!m_clusters[cluster].hasTable) {
            buildTable(map, cluster);
        }
        return m_clusters[cluster].table;
    }

    [[nodiscard]] std::size_t bytesHeld() const;

private:
    /// What is dropped keeps its buffers, so that building it again does not allocate.
    struct Cluster {
        std::vector<Gate> gates;
        ClusterTable table;
        bool hasGates = false;
        bool hasTable = false;
    };

    void findGates(const CostMap& map, std::uint32_t cluster);
    void buildTable(const CostMap& map, std::uint32_t cluster);

    std::vector<Cluster> m_clusters;
};

} // namespace steading::path
