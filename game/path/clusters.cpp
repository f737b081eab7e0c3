#include "game/path/clusters.h"

#include "game/profile/again/rerun_marks.h"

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

/// Calls `visit(gate, inside)` for each gate in one border, in the same order from both sides.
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
            visit(Gate{number, cell + outwards, crossings[at]}, cell);
            number += 2 * map.clusterCount();
        });
    });
}

bool buildFields(const ClusterSteps& steps, std::span<const Cell> targets, std::vector<DistanceFields>& fields)
{
    fields.resize((targets.size() + laneCount - 1) / laneCount);
    for (std::size_t first = 0; first < targets.size(); first += laneCount) {
        const std::size_t count = std::min(laneCount, targets.size() - first);
        if (!fields[first / laneCount].build(steps, targets.subspan(first, count))) {
            return false;
        }
    }
    return true;
}

} // namespace

Clusters::Clusters(const CostMap& map)
    : m_borders(2 * map.clusterCount()), m_headers(map.clusterCount()), m_fields(map.clusterCount())
{
}

void Clusters::invalidate(const CostMap& map, Cell cell)
{
    // A cell on a border also decides the gates of the cluster beyond it.
    for (const Cell offset : {Cell::at(0, 0), directions[0], directions[1], directions[2], directions[3]}) {
        if (map.contains(cell + offset)) {
            m_headers[map.clusterOf(cell + offset)].isBuilt = false;
        }
    }
}

void Clusters::prefetchEnd(const CostMap& map, Cell cell) const
{
    const std::uint32_t cluster = map.clusterOf(cell);
    const Header& header = m_headers[cluster];
    prefetchAll(std::span(m_gates).subspan(header.firstGate, header.count));
    prefetchAll(std::span(m_costsThrough).subspan(header.firstCost, std::size_t{header.count} * header.count));
    for (const DistanceFields& fields : m_fields[cluster]) {
        fields.prefetchCostsFrom(cell);
    }
}

std::size_t Clusters::bytesHeld() const
{
    std::size_t bytes = (m_headers.capacity() * sizeof(Header)) + (m_gates.capacity() * sizeof(Gate)) +
                        (m_costsThrough.capacity() * sizeof(std::int32_t));
    for (const std::vector<DistanceFields>& fields : m_fields) {
        bytes += sizeof(std::vector<DistanceFields>) + (fields.capacity() * sizeof(DistanceFields));
    }
    return bytes;
}

void Clusters::build(const CostMap& map, std::uint32_t cluster)
{
    STEADING_ZONE("route tables");
    STEADING_COUNT("route tables built", 1);
    profile::noteRouteTableBuilt(cluster);
    STEADING_ARGUMENT("corner", map.cornerOf(cluster).x, map.cornerOf(cluster).y);
    Header& header = m_headers[cluster];
    std::array<Gate, mostGates> gates;
    std::array<Cell, mostGates> insides;
    std::uint8_t count = 0;
    for (std::size_t side = 0; side < header.firstOnSide.size(); ++side) {
        header.firstOnSide[side] = count;
        forEachGate(map, cluster, directions[side], [&](const Gate& gate, Cell inside) {
            gates[count] = gate;
            insides[count++] = inside;
        });
    }
    if (count > header.room) {
        header.firstGate = static_cast<std::uint32_t>(m_gates.size());
        header.firstCost = static_cast<std::uint32_t>(m_costsThrough.size());
        header.room = count;
        m_gates.resize(m_gates.size() + count);
        m_costsThrough.resize(m_costsThrough.size() + (std::size_t{count} * count));
    }
    header.count = count;
    header.isBuilt = true;
    std::copy_n(gates.begin(), count, m_gates.begin() + header.firstGate);

    int shift = 0;
    while (!buildFields({map, map.cornerOf(cluster), shift}, std::span(insides).first(count), m_fields[cluster])) {
        ++shift;
    }

    const ClusterTable built = table(map, cluster);
    std::size_t at = header.firstCost;
    for (const Cell entry : std::span(insides).first(count)) {
        for (std::size_t exit = 0; exit < count; ++exit) {
            const Cost cost = built.costBetween(entry, exit);
            m_costsThrough[at++] =
                cost == noWay ? ClusterTable::notJoined : static_cast<std::int32_t>(cost) + gates[exit].crossingCost;
        }
    }
}

} // namespace steading::path
