#include "game/path/gate_search.h"

#include "game/profile/zone.h"

#include <utility>

namespace steading::path {

inline void GateSearch::prefetchNodes(std::span<const Gate> gates) const
{
    for (const Gate& gate : gates) {
        prefetch(m_nodes[gate.number].cost);
    }
}

inline void GateSearch::reach(const Gate& gate, Cost cost, std::uint32_t previous)
{
    Node& node = m_nodes[gate.number];
    if (cost >= node.cost) {
        return;
    }
    // Noted even beyond the bound, or the bound would decide from which side the gate is crossed.
    node = {cost, previous, gate.outside};
    m_reached.push_back(gate.number);
    if (const Cost total = cost + m_heuristic.from(gate.outside); total < m_bound) {
        m_open.push(total, gate.number);
    }
}

Cost GateSearch::find(const CostMap& map, Clusters& clusters, Cell from, Heuristic heuristic, Cost bound,
                      std::vector<std::uint32_t>& crossed)
{
    m_heuristic = heuristic;
    m_bound = bound;
    const ClusterTable table = clusters.table(map, map.clusterOf(from));
    prefetchNodes(table.gates);
    for (std::size_t exit = 0; exit < table.gates.size(); ++exit) {
        const Gate& gate = table.gates[exit];
        reach(gate, table.costBetween(from, exit) + gate.crossingCost, noGate);
    }
    crossed.clear();
    for (std::uint32_t number = searchLastGate(map, clusters); number != noGate; number = m_nodes[number].previous) {
        crossed.push_back(number);
    }
    std::ranges::reverse(crossed);

    for (const std::uint32_t number : m_reached) {
        m_nodes[number].cost = noWay;
    }
    m_reached.clear();
    m_open.clear();
    return crossed.empty() ? noWay : m_bound;
}

std::uint32_t GateSearch::searchLastGate(const CostMap& map, Clusters& clusters)
{
    const std::uint32_t goalCluster = map.clusterOf(m_heuristic.goal);
    std::uint32_t bestGate = noGate;
    int expanded = 0;
    while (!m_open.empty() && m_open.bestEstimate() < m_bound) {
        const std::uint32_t number = m_open.pop();
        const Cost cost = std::exchange(m_nodes[number].cost, closed);
        if (cost == closed) {
            continue;
        }
        ++expanded;
        const std::uint32_t cluster = map.clusterOf(m_nodes[number].entered);
        const ClusterTable table = clusters.table(map, cluster);
        const std::size_t entry = clusters.indexOf(number, cluster);
        prefetch(table.costsThrough(entry).front());
        prefetchNodes(table.gates);
        if (cluster == goalCluster) {
            if (const Cost total = cost + table.costBetween(m_heuristic.goal, entry); total < m_bound) {
                m_bound = total;
                bestGate = number;
            }
        }
        const Gate* exit = table.gates.data();
        for (const std::int32_t through : table.costsThrough(entry)) {
            if (through != ClusterTable::notJoined) {
                reach(*exit, cost + through, number);
            }
            ++exit;
        }
    }
    STEADING_COUNT("gates searched", expanded);
    return bestGate;
}

void traceGates(const CostMap& map, Clusters& clusters, Cell from, Cell to, std::span<const std::uint32_t> crossed,
                std::vector<Cell>& cells)
{
    // Calls `visit(table, gate)` for each gate, in the cluster that it leads out of.
    const auto forEachExit = [&](const auto& visit) {
        std::uint32_t cluster = map.clusterOf(from);
        for (const std::uint32_t number : crossed) {
            const ClusterTable table = clusters.table(map, cluster);
            const std::size_t gate = clusters.indexOf(number, cluster);
            visit(table, gate);
            cluster = map.clusterOf(table.gates[gate].outside);
        }
    };
    // The search has built all of these tables, so each outlasts the next.
    const ClusterTable lastTable = clusters.table(map, map.clusterOf(to));
    const std::size_t lastGate = clusters.indexOf(crossed.back(), map.clusterOf(to));
    lastTable.prefetchWaysTo(lastGate);
    forEachExit([](const ClusterTable& table, std::size_t gate) { table.prefetchWaysTo(gate); });

    cells.assign(1, from);
    forEachExit([&](const ClusterTable& table, std::size_t gate) {
        table.appendWay(cells.back(), gate, cells);
        cells.push_back(table.gates[gate].outside);
    });
    // Ways lead only to gates, so the last part is walked back from the goal.
    const std::ptrdiff_t lastPart = std::ssize(cells) - 1;
    cells.back() = to;
    lastTable.appendWay(to, lastGate, cells);
    std::reverse(cells.begin() + lastPart, cells.end());
}

} // namespace steading::path
