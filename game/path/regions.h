// Which cells can reach each other. Each cluster is divided into patches, and patches that touch form regions.
//
// A change costs a look at its cluster and the eight round it. Only one that may part or join regions, such as the last
// cell of a bridge, costs a pass over every border.
#pragma once

#include "game/path/patches.h"

#include <vector>

namespace steading::path {

class Regions {
public:
    explicit Regions(const CostMap& map);

    /// Call when `cell` has become blocked or open.
    void invalidate(const CostMap& map, Cell cell);

    /// Of an open cell, from 1. A patch's number depends only on its own cluster.
    std::uint32_t patchOf(const CostMap& map, Cell cell)
    {
        const std::uint32_t cluster = map.clusterOf(cell);
        return (cluster * mostPatches) + labelOf(map, cluster, cell);
    }

    /// Of an open cell: the lowest number among the patches that can be reached from it.
    std::uint32_t regionOf(const CostMap& map, Cell cell)
    {
        const std::uint32_t cluster = map.clusterOf(cell);
        const std::uint32_t label = labelOf(map, cluster, cell);
        return m_regions[m_clusters[cluster].first + label - 1];
    }

    [[nodiscard]] std::size_t bytesHeld() const;

private:
    struct Patches {
        std::uint32_t first = 0; ///< Where their regions are in `m_regions`.
        std::uint8_t count = 0;
        std::uint8_t room = 0; ///< For how many, at that place.
        bool isStale = true;
    };

    /// The patches of a rectangle of clusters, and which of them are joined inside it.
    struct Joined {
        std::vector<std::uint32_t> firsts;  ///< For each cluster, the index of its first patch.
        std::vector<std::uint32_t> patches; ///< Their numbers.
        std::vector<std::uint32_t> leaders; ///< For each, the index of the first that it is joined to.
    };

    std::uint32_t labelOf(const CostMap& map, std::uint32_t cluster, Cell cell)
    {
        if (!m_stale.empty()) {
            repair(map);
        }
        // Most clusters are of one piece, and then the labels need not be fetched from memory.
        return m_clusters[cluster].count == 1 ? 1 : m_labels[cluster][placeInCluster(cell)];
    }

    void repair(const CostMap& map);
    void relabel(const CostMap& map, std::uint32_t cluster);
    bool mendLocally(const CostMap& map, std::uint32_t cluster);
    void joinEverything(const CostMap& map);
    void join(const CostMap& map, Area clusters, std::uint32_t last, Joined& joined) const;
    std::uint32_t& regionOfPatch(std::uint32_t patch);

    std::vector<PatchLabels> m_labels; ///< By cluster.
    std::vector<Patches> m_clusters;
    std::vector<std::uint32_t> m_regions;
    std::vector<std::uint32_t> m_stale; ///< The clusters whose labels are out of date.
    Joined m_before;
    Joined m_after;
};

} // namespace steading::path
