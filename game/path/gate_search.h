// A* over the gates between clusters. The route that it finds leaves the start's cluster at least
// once, and bends at every gate until it is straightened.
#pragma once

#include "game/path/clusters.h"
#include "game/path/open_list.h"

#include <vector>

namespace steading::path {

class GateSearch {
public:
    GateSearch() = default;
    explicit GateSearch(const CostMap& map) : m_nodes(std::size_t{map.clusterCount()} * gatesPerCluster) {}

    /// Replaces `cells` with a route between two open cells, if there is one through a gate.
    bool find(const CostMap& map, Clusters& clusters, Cell from, Cell to, std::vector<Cell>& cells);

    [[nodiscard]] std::size_t bytesHeld() const { return m_nodes.capacity() * sizeof(Node); }

private:
    static constexpr std::uint32_t noGate = UINT32_MAX;

    /// A gate, just crossed. Crossing it the other way at greater cost could gain nothing, so one
    /// node serves both directions.
    struct Node {
        Cost cost = 0;
        std::uint64_t search = 0; ///< The other fields count only in the search of this number.
        std::uint32_t previous = noGate;
        std::uint32_t clusterEntered = 0;
        bool isClosed = false;
    };
    struct Query {
        const CostMap* map = nullptr;
        Clusters* clusters = nullptr;
        Cell from;
        Cell to;
        int cheapestRate = 0;
    };

    void reach(const Query& query, const Gate& gate, Cost cost, std::uint32_t previous);
    std::uint32_t searchLastGate(const Query& query);
    void traceRoute(const Query& query, std::uint32_t lastGate, std::vector<Cell>& cells) const;

    std::vector<Node> m_nodes;
    OpenList m_open;
    std::uint64_t m_search = 0;
};

} // namespace steading::path
