#include "game/path/gate_search.h"

#include "game/profile/zone.h"

#include <limits>

namespace steading::path {
namespace {

std::size_t indexOfGate(const std::vector<Gate>& gates, std::uint32_t number)
{
    return static_cast<std::size_t>(std::ranges::find(gates, number, &Gate::number) - gates.begin());
}

} // namespace

bool GateSearch::find(const CostMap& map, Clusters& clusters, Cell from, Cell to, std::vector<Cell>& cells)
{
    const Query query{&map, &clusters, from, to, map.cheapestRate()};
    ++m_search;
    m_open.clear();
    const std::vector<Gate>& gates = clusters.gates(map, map.clusterOf(from));
    const ClusterTable& table = clusters.table(map, map.clusterOf(from));
    for (std::size_t exit = 0; exit < gates.size(); ++exit) {
        if (const std::optional<Cost> cost = table.fields[exit].costFrom(from)) {
            reach(query, gates[exit], *cost + gates[exit].crossingCost, noGate);
        }
    }
    const std::uint32_t lastGate = searchLastGate(query);
    if (lastGate == noGate) {
        return false;
    }
    traceRoute(query, lastGate, cells);
    return true;
}

void GateSearch::reach(const Query& query, const Gate& gate, Cost cost, std::uint32_t previous)
{
    Node& node = m_nodes[gate.number];
    if (node.search != m_search || (!node.isClosed && cost < node.cost)) {
        node = {cost, m_search, previous, gate.neighbour, false};
        m_open.push(cost + estimate(gate.outside, query.to, query.cheapestRate), gate.number);
    }
}

std::uint32_t GateSearch::searchLastGate(const Query& query)
{
    const std::uint32_t goalCluster = query.map->clusterOf(query.to);
    Cost bestCost = std::numeric_limits<Cost>::max();
    std::uint32_t bestGate = noGate;
    int expanded = 0;
    while (!m_open.empty() && m_open.bestEstimate() < bestCost) {
        const std::uint32_t number = m_open.pop();
        Node& node = m_nodes[number];
        if (node.isClosed) {
            continue;
        }
        node.isClosed = true;
        ++expanded;
        const std::vector<Gate>& gates = query.clusters->gates(*query.map, node.clusterEntered);
        const ClusterTable& table = query.clusters->table(*query.map, node.clusterEntered);
        const std::size_t entry = indexOfGate(gates, number);
        if (node.clusterEntered == goalCluster) {
            const std::optional<Cost> rest = table.fields[entry].costFrom(query.to);
            if (rest && node.cost + *rest < bestCost) {
                bestCost = node.cost + *rest;
                bestGate = number;
            }
        }
        for (std::size_t exit = 0; exit < gates.size(); ++exit) {
            const std::int32_t through = table.throughCosts[(entry * gates.size()) + exit];
            if (through != ClusterTable::noWay) {
                reach(query, gates[exit], node.cost + through, number);
            }
        }
    }
    STEADING_COUNT("gates searched", expanded);
    return bestGate;
}

// Walks back from the goal, since fields lead to gates and each gate knows the one before it.
void GateSearch::traceRoute(const Query& query, std::uint32_t lastGate, std::vector<Cell>& cells) const
{
    const CostMap& map = *query.map;
    const auto fieldTo = [&](std::uint32_t cluster, std::uint32_t number) -> const DistanceField& {
        const std::size_t index = indexOfGate(query.clusters->gates(map, cluster), number);
        return query.clusters->table(map, cluster).fields[index];
    };
    cells.assign(1, query.to);
    std::uint32_t firstGate = lastGate;
    for (std::uint32_t number = lastGate; number != noGate; number = m_nodes[number].previous) {
        const std::uint32_t cluster = m_nodes[number].clusterEntered;
        const std::vector<Gate>& gates = query.clusters->gates(map, cluster);
        fieldTo(cluster, number).appendWay(cells.back(), cells);
        cells.push_back(gates[indexOfGate(gates, number)].outside);
        firstGate = number;
    }
    cells.pop_back();
    const std::ptrdiff_t fromGoal = std::ssize(cells);
    cells.push_back(query.from);
    fieldTo(map.clusterOf(query.from), firstGate).appendWay(query.from, cells);
    std::reverse(cells.begin() + fromGoal, cells.end());
    std::ranges::reverse(cells);
}

} // namespace steading::path
