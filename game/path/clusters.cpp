#include "game/path/clusters.h"

#include "game/profile/zone.h"

#include <bitset>

namespace steading::path {
namespace {

/// Two roads through one opening both get a gate if they are at least this far apart.
constexpr std::size_t gateSpacing = 5;
/// No open place on a border is further than this from a gate of its opening.
constexpr std::size_t gateReach = 6;

constexpr std::size_t mostGates = 4 * gatesPerBorder;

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

/// Gives an opening gates on its cheapest stretches, which puts them on roads, and then wherever none is in reach.
template <typename Place>
void placeGates(const Crossings& crossings, std::size_t first, std::size_t last, const Place& place)
{
    std::bitset<clusterSide> inReach;
    const auto placeAt = [&](std::size_t gate) {
        place(gate);
        for (std::size_t at = gate - std::min(gate, gateReach); at <= gate + gateReach && at < last; ++at) {
            inReach[at] = true;
        }
    };
    const int cheapest = std::ranges::min(std::span(crossings).subspan(first, last - first));
    const auto isCheapest = [&](std::size_t at) { return crossings[at] == cheapest; };
    std::size_t earliest = 0;
    forEachRun(first, last, isCheapest, [&](std::size_t from, std::size_t to) {
        const std::size_t count = to - from > 2 * gateReach ? 2 : 1;
        for (std::size_t part = 0; part < count; ++part) {
            if (const std::size_t middle = from + ((to - from) * ((2 * part) + 1) / (2 * count)); middle >= earliest) {
                placeAt(middle);
                earliest = middle + gateSpacing;
            }
        }
    });
    const auto isOutOfReach = [&](std::size_t at) { return !inReach[at]; };
    forEachRun(first, last, isOutOfReach, [&](std::size_t from, std::size_t to) { placeAt((from + to) / 2); });
}

/// Gates are numbered by their rank along the border first, so that the numbers in use lie close together.
template <typename Visit>
void forEachGate(const CostMap& map, std::uint32_t cluster, Cell outwards, const Visit& visit)
{
    const Cell start =
        map.cornerOf(cluster) + Cell::at(outwards.x > 0 ? clusterSide - 1 : 0, outwards.y > 0 ? clusterSide - 1 : 0);
    if (!map.contains(start + outwards)) {
        return;
    }
    const Cell along = outwards.x == 0 ? Cell::at(1, 0) : Cell::at(0, 1);
    Crossings crossings{};
    const std::uint8_t* inside = map.addressOf(start);
    for (int& crossing : crossings) {
        const int outside = inside[map.strideOf(outwards)];
        crossing = *inside == 0 || outside == 0 ? 0 : (*inside + outside) * straightLength;
        inside += map.strideOf(along);
    }
    std::uint32_t number = (2 * std::min(cluster, map.clusterOf(start + outwards))) + (outwards.x == 0 ? 1 : 0);
    const auto isOpen = [&](std::size_t at) { return crossings[at] != 0; };
    forEachRun(0, crossings.size(), isOpen, [&](std::size_t first, std::size_t last) {
        placeGates(crossings, first, last, [&](std::size_t at) {
            const Cell cell = start + Cell::at(along.x * static_cast<int>(at), along.y * static_cast<int>(at));
            visit(Gate{number, cell, cell + outwards, crossings[at]});
            number += 2 * map.clusterCount();
        });
    });
}

} // namespace

void ClusterTable::build(const CostMap& map, std::uint32_t cluster)
{
    STEADING_ZONE("route tables");
    STEADING_COUNT("route tables built", 1);
    std::array<Gate, mostGates> found;
    std::size_t count = 0;
    for (const Cell outwards : std::span(directions).first<4>()) {
        forEachGate(map, cluster, outwards, [&](const Gate& gate) { found[count++] = gate; });
    }
    m_gates.assign(found.data(), found.data() + count);

    for (int shift = 0; !buildFields(ClusterSteps(map, map.cornerOf(cluster), shift)); ++shift) {
    }

    m_costsThrough.resize(count * count);
    for (std::size_t entry = 0; entry < count; ++entry) {
        for (std::size_t exit = 0; exit < count; ++exit) {
            const Cost cost = costBetween(m_gates[entry].inside, exit);
            m_costsThrough[(entry * count) + exit] =
                cost == noWay ? notJoined : static_cast<std::int32_t>(cost) + m_gates[exit].crossingCost;
        }
    }
}

bool ClusterTable::buildFields(const ClusterSteps& steps)
{
    std::array<Cell, mostGates> targets;
    std::ranges::transform(m_gates, targets.begin(), &Gate::inside);
    m_fields.resize((m_gates.size() + laneCount - 1) / laneCount);
    for (std::size_t first = 0; first < m_gates.size(); first += laneCount) {
        const std::size_t count = std::min(laneCount, m_gates.size() - first);
        if (!m_fields[first / laneCount].build(steps, std::span(targets).subspan(first, count))) {
            return false;
        }
    }
    return true;
}

std::size_t ClusterTable::bytesHeld() const
{
    return (m_gates.capacity() * sizeof(Gate)) + (m_costsThrough.capacity() * sizeof(std::int32_t)) +
           (m_fields.capacity() * sizeof(DistanceFields));
}

void Clusters::invalidate(const CostMap& map, Cell cell)
{
    // A cell on a border also decides the gates of the cluster beyond it.
    for (const Cell offset : {Cell::at(0, 0), directions[0], directions[1], directions[2], directions[3]}) {
        if (map.contains(cell + offset)) {
            m_isBuilt[map.clusterOf(cell + offset)] = 0;
        }
    }
}

std::size_t Clusters::bytesHeld() const
{
    std::size_t bytes = (m_tables.capacity() * sizeof(ClusterTable)) + m_isBuilt.capacity();
    for (const ClusterTable& table : m_tables) {
        bytes += table.bytesHeld();
    }
    return bytes;
}

} // namespace steading::path
