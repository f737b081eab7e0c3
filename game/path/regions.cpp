#include "game/path/regions.h"

#include "game/profile/zone.h"

#include <numeric>

namespace steading::path {
namespace {

/// Mending one cluster joins nine, twice.
constexpr std::size_t joinsPerMending = 18;

Area everyCluster(const CostMap& map)
{
    return {{0, 0}, Cell::at(map.clustersAcross() - 1, map.clustersDown() - 1)};
}

std::uint32_t clusterOfPatch(std::uint32_t patch)
{
    return (patch - 1) / mostPatches;
}

/// Calls `visit` with the labels of the patches that touch across the east or south border of a cluster.
/// `across` is how far in the labels a step towards that border leads.
template <typename Visit>
void forEachContact(const PatchLabels& near, const PatchLabels& far, std::size_t across, const Visit& visit)
{
    const std::size_t along = clusterSide / across;
    bool wasOpen = false;
    for (std::size_t place = 0; place < clusterSide * along; place += along) {
        const std::uint8_t inside = near[place + ((clusterSide - 1) * across)];
        const bool isOpen = inside != 0 && far[place] != 0;
        if (isOpen && !wasOpen) {
            visit(inside, far[place]);
        }
        wasOpen = isOpen;
    }
}

std::uint32_t leaderOf(std::vector<std::uint32_t>& leaders, std::uint32_t index)
{
    while (leaders[index] != index) {
        leaders[index] = leaders[leaders[index]];
        index = leaders[index];
    }
    return index;
}

void unite(std::vector<std::uint32_t>& leaders, std::uint32_t one, std::uint32_t other)
{
    one = leaderOf(leaders, one);
    other = leaderOf(leaders, other);
    leaders[std::max(one, other)] = std::min(one, other);
}

} // namespace

Regions::Regions(const CostMap& map)
    : m_labels(map.clusterCount()), m_clusters(map.clusterCount()), m_stale(map.clusterCount())
{
    std::iota(m_stale.begin(), m_stale.end(), 0U);
}

void Regions::invalidate(const CostMap& map, Cell cell)
{
    if (const std::uint32_t cluster = map.clusterOf(cell); !m_clusters[cluster].isStale) {
        m_clusters[cluster].isStale = true;
        m_stale.push_back(cluster);
    }
}

std::size_t Regions::bytesHeld() const
{
    const std::size_t numbers = m_regions.capacity() + m_stale.capacity() + m_after.firsts.capacity() +
                                m_after.patches.capacity() + m_after.leaders.capacity();
    return (m_labels.capacity() * sizeof(PatchLabels)) + (m_clusters.capacity() * sizeof(Patches)) +
           (numbers * sizeof(std::uint32_t));
}

// Patches are joined by their labels alone, so the clusters that still wait simply count as unchanged.
void Regions::repair(const CostMap& map)
{
    STEADING_ZONE("regions");
    bool isLocal = m_stale.size() * joinsPerMending < m_clusters.size();
    for (const std::uint32_t cluster : m_stale) {
        if (isLocal) {
            isLocal = mendLocally(map, cluster);
        } else {
            relabel(map, cluster);
        }
    }
    if (!isLocal) {
        joinEverything(map);
    }
    m_stale.clear();
}

void Regions::relabel(const CostMap& map, std::uint32_t cluster)
{
    Patches& patches = m_clusters[cluster];
    patches.count = labelPatches(map, map.cornerOf(cluster), m_labels[cluster]);
    patches.isStale = false;
    if (patches.count > patches.room) {
        patches.first = static_cast<std::uint32_t>(m_regions.size());
        patches.room = patches.count;
        m_regions.resize(m_regions.size() + patches.room);
    }
}

/// Relabels a cluster and gives its patches their regions. False if others may have changed too.
///
/// The rest of the map touches only the patches round the cluster. So if those are joined among themselves as they were
/// before, no region outside the cluster has been parted or joined.
bool Regions::mendLocally(const CostMap& map, std::uint32_t cluster)
{
    const Cell corner = map.cornerOf(cluster);
    const Area window =
        Area::around(Cell::at(corner.x / clusterSide, corner.y / clusterSide), 1).within(everyCluster(map));
    join(map, window, cluster, m_before);
    relabel(map, cluster);
    join(map, window, cluster, m_after);

    const std::size_t around = m_after.patches.size() - m_clusters[cluster].count;
    for (std::size_t index = 0; index < m_after.patches.size(); ++index) {
        const std::uint32_t patch = m_after.patches[index];
        const std::uint32_t leader = m_after.leaders[index];
        std::uint32_t& region = regionOfPatch(patch);
        if (index >= around) {
            region = leader == index ? patch : regionOfPatch(m_after.patches[leader]);
        } else if (leader != m_before.leaders[index] || clusterOfPatch(region) == cluster) {
            return false;
        }
        // A region is named after its lowest patch.
        if (patch < region) {
            return false;
        }
    }
    return true;
}

void Regions::joinEverything(const CostMap& map)
{
    join(map, everyCluster(map), map.clusterCount() - 1, m_after);
    for (std::size_t index = 0; index < m_after.patches.size(); ++index) {
        regionOfPatch(m_after.patches[index]) = m_after.patches[m_after.leaders[index]];
    }
}

/// Lists the patches of a rectangle of clusters by their numbers, but those of the cluster `last` at the end.
void Regions::join(const CostMap& map, Area clusters, std::uint32_t last, Joined& joined) const
{
    STEADING_COUNT("clusters joined", clusters.cellCount());
    const auto numberOf = [&](Cell at) { return static_cast<std::uint32_t>((at.y * map.clustersAcross()) + at.x); };
    const auto firstOf = [&](Cell at) -> std::uint32_t& {
        const Cell offset = at - clusters.min;
        const int index = (offset.y * clusters.width()) + offset.x;
        return joined.firsts[static_cast<std::size_t>(index)];
    };
    joined.firsts.resize(static_cast<std::size_t>(clusters.cellCount()));
    joined.patches.clear();
    for (const bool isLast : {false, true}) {
        for (const Cell at : clusters) {
            if (const std::uint32_t cluster = numberOf(at); (cluster == last) == isLast) {
                firstOf(at) = static_cast<std::uint32_t>(joined.patches.size());
                for (std::uint32_t label = 1; label <= m_clusters[cluster].count; ++label) {
                    joined.patches.push_back((cluster * mostPatches) + label);
                }
            }
        }
    }

    joined.leaders.resize(joined.patches.size());
    std::iota(joined.leaders.begin(), joined.leaders.end(), 0U);
    for (const Cell at : clusters) {
        for (const Cell side : {Cell::at(1, 0), Cell::at(0, 1)}) {
            if (clusters.contains(at + side)) {
                forEachContact(m_labels[numberOf(at)], m_labels[numberOf(at + side)], placeInCluster(side),
                               [&](std::uint32_t near, std::uint32_t far) {
                                   unite(joined.leaders, firstOf(at) + near - 1, firstOf(at + side) + far - 1);
                               });
            }
        }
    }
    // Every patch points at an earlier one, so one pass upwards takes each to its leader.
    for (std::uint32_t& leader : joined.leaders) {
        leader = joined.leaders[leader];
    }
}

std::uint32_t& Regions::regionOfPatch(std::uint32_t patch)
{
    return m_regions[m_clusters[clusterOfPatch(patch)].first + ((patch - 1) % mostPatches)];
}

} // namespace steading::path
