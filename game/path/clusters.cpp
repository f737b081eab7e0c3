#include "game/path/clusters.h"

#include "game/profile/zone.h"

namespace steading::path {
namespace {

/// Two roads through one opening both get a gate if they are at least this far apart.
constexpr std::size_t gateSpacing = 5;

/// The cost of crossing at each place along a border, or 0 where it is blocked.
using Crossings = std::array<int, clusterSide>;

/// Calls `visit(first, last)` for each longest run of places in a range that satisfy `belongs`.
template <typename Belongs, typename Visit>
void forEachRun(std::size_t first, std::size_t last, const Belongs& belongs, const Visit& visit)
{
    while (first < last) {
        std::size_t end = first;
        while (end < last && belongs(end)) {
            ++end;
        }
        if (end > first) {
            visit(first, end);
        }
        first = end + 1;
    }
}

/// Gives each opening a gate in the middle of its cheapest stretches, which puts gates on roads.
template <typename Place>
void placeGates(const Crossings& crossings, const Place& place)
{
    const auto isOpen = [&](std::size_t at) { return crossings[at] != 0; };
    forEachRun(0, crossings.size(), isOpen, [&](std::size_t first, std::size_t last) {
        const int cheapest = std::ranges::min(std::span(crossings).subspan(first, last - first));
        const auto isCheapest = [&](std::size_t at) { return crossings[at] == cheapest; };
        std::size_t earliest = 0;
        forEachRun(first, last, isCheapest, [&](std::size_t from, std::size_t to) {
            if (const std::size_t middle = (from + to) / 2; middle >= earliest) {
                place(middle);
                earliest = middle + gateSpacing;
            }
        });
    });
}

void addBorderGates(const CostMap& map, std::uint32_t cluster, Cell outwards, std::vector<Gate>& gates)
{
    const Cell start =
        map.cornerOf(cluster) + Cell::at(outwards.x > 0 ? clusterSide - 1 : 0, outwards.y > 0 ? clusterSide - 1 : 0);
    if (!map.contains(start + outwards)) {
        return;
    }
    const auto insideAt = [&](std::size_t at) {
        const auto along = static_cast<int>(at);
        return start + (outwards.x == 0 ? Cell::at(along, 0) : Cell::at(0, along));
    };
    Crossings crossings{};
    for (std::size_t at = 0; at < crossings.size(); ++at) {
        const Cell inside = insideAt(at);
        crossings[at] = map[inside] == 0 ? 0 : map.stepCost(inside, inside + outwards);
    }
    const std::uint32_t neighbour = map.clusterOf(start + outwards);
    std::uint32_t number = (std::min(cluster, neighbour) * gatesPerCluster) + (outwards.x == 0 ? gatesPerBorder : 0);
    placeGates(crossings, [&](std::size_t at) {
        gates.push_back({number++, neighbour, insideAt(at), insideAt(at) + outwards, crossings[at]});
    });
}

} // namespace

void Clusters::invalidate(const CostMap& map, Cell cell)
{
    // A cell on a border also decides the gates of the cluster beyond it.
    for (const Cell offset : {Cell::at(0, 0), directions[0], directions[1], directions[2], directions[3]}) {
        if (map.contains(cell + offset)) {
            Cluster& cluster = m_clusters[map.clusterOf(cell + offset)];
            cluster.hasGates = false;
            cluster.hasTable = false;
        }
    }
}

std::size_t Clusters::bytesHeld() const
{
    std::size_t bytes = m_clusters.capacity() * sizeof(Cluster);
    for (const Cluster& cluster : m_clusters) {
        bytes += (cluster.gates.capacity() * sizeof(Gate)) + (cluster.table.fields.capacity() * sizeof(DistanceField)) +
                 (cluster.table.throughCosts.capacity() * sizeof(std::int32_t));
    }
    return bytes;
}

void Clusters::findGates(const CostMap& map, std::uint32_t cluster)
{
    std::vector<Gate>& gates = m_clusters[cluster].gates;
    gates.clear();
    for (const Cell outwards : std::span(directions).first<4>()) {
        addBorderGates(map, cluster, outwards, gates);
    }
    m_clusters[cluster].hasGates = true;
}

void Clusters::buildTable(const CostMap& map, std::uint32_t cluster)
{
    STEADING_ZONE("route tables");
    STEADING_COUNT("route tables built", 1);
    const std::vector<Gate>& all = gates(map, cluster);
    const ClusterSteps steps(map, map.cornerOf(cluster));
    auto& [fields, throughCosts] = m_clusters[cluster].table;
    fields.clear();
    fields.reserve(all.size());
    throughCosts.clear();
    throughCosts.reserve(all.size() * all.size());
    for (const Gate& entry : all) {
        const DistanceField& field = fields.emplace_back(steps, entry.inside);
        for (const Gate& exit : all) {
            const std::optional<Cost> cost = field.costFrom(exit.inside);
            throughCosts.push_back(cost ? static_cast<std::int32_t>(*cost) + exit.crossingCost : ClusterTable::noWay);
        }
    }
    m_clusters[cluster].hasTable = true;
}

} // namespace steading::path
