// A* over the gates between clusters. The route that it finds leaves the start's cluster at least
// once, and bends at every gate until it is straightened.
#pragma once

#include "game/path/clusters.h"
#include "game/path/open_list.h"

#include <vector>

namespace steading::path {

class GateSearch {
public:
    explicit GateSearch(const CostMap& map) : m_nodes(std::size_t{map.clusterCount()} * gatesPerCluster) {}

    /// The cost of a route between two open cells, whose gates replace `crossed`, by number and in order. It looks at
    /// nothing whose estimate reaches `bound`, and gives `noWay` if that leaves no route.
    Cost find(const CostMap& map, Clusters& clusters, Cell from, Heuristic heuristic, Cost bound,
              std::vector<std::uint32_t>& crossed);

    [[nodiscard]] std::size_t bytesHeld() const { return m_nodes.capacity() * sizeof(Node); }

private:
    static constexpr std::uint32_t noGate = UINT32_MAX;
    /// As a node's cost, since nothing can then improve on it.
    static constexpr Cost closed = -1;

    /// A gate, just crossed. Crossing it the other way at greater cost could gain nothing, so one
    /// node serves both directions.
    struct Node {
        Cost cost = noWay;
        std::uint32_t previous = noGate;
        Cell entered;
    };

    void prefetchNodes(std::span<const Gate> gates) const;
    void reach(const Gate& gate, Cost cost, std::uint32_t previous);
    std::uint32_t searchLastGate(const CostMap& map, Clusters& clusters);

    std::vector<Node> m_nodes;            ///< By the gate's number. Between searches all cost `noWay`.
    std::vector<std::uint32_t> m_reached; ///< The nodes that this search has written to.
    OpenList m_open;
    Heuristic m_heuristic;
    Cost m_bound = 0; ///< Falls to the cost of the best route so far.
};

/// Replaces `cells` with the route through the gates that a search has found.
void traceGates(const CostMap& map, Clusters& clusters, Cell from, Cell to, std::span<const std::uint32_t> crossed,
                std::vector<Cell>& cells);

} // namespace steading::path
