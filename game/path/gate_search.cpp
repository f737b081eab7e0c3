#include "game/path/gate_search.h"

#include "game/profile/zone.h"

#include <utility>

namespace steading::path {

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
    const ClusterTable& table = clusters.tableAt(map, from);
    for (std::size_t exit = 0; exit < table.gates().size(); ++exit) {
        const Gate& gate = table.gates()[exit];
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
    const ClusterTable& goalTable = clusters.tableAt(map, m_heuristic.goal);
    std::uint32_t bestGate = noGate;
    int expanded = 0;
    while (!m_open.empty() && m_open.bestEstimate() < m_bound) {
        const std::uint32_t number = m_open.pop();
        const Cost cost = std::exchange(m_nodes[number].cost, closed);
        if (cost == closed) {
            continue;
        }
        ++expanded;
        const ClusterTable& table = clusters.tableAt(map, m_nodes[number].entered);
        const std::size_t entry = table.indexOf(number);
        if (&table == &goalTable) {
            if (const Cost total = cost + table.costBetween(m_heuristic.goal, entry); total < m_bound) {
                m_bound = total;
                bestGate = number;
            }
        }
        const Gate* exit = table.gates().data();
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
    cells.assign(1, from);
    for (const std::uint32_t number : crossed) {
        const ClusterTable& table = clusters.tableAt(map, cells.back());
        const std::size_t gate = table.indexOf(number);
        table.appendWay(cells.back(), gate, cells);
        cells.push_back(table.gates()[gate].outside);
    }
    // Ways lead only to gates, so the last part is walked back from the goal.
    const ClusterTable& table = clusters.tableAt(map, to);
    const std::ptrdiff_t lastPart = std::ssize(cells) - 1;
    cells.back() = to;
    table.appendWay(to, table.indexOf(crossed.back()), cells);
    std::reverse(cells.begin() + lastPart, cells.end());
}

} // namespace steading::path
