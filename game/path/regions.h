// Which cells can reach each other. Each cluster is divided into patches, and gates join patches
// into regions, so a change costs one cluster's flood fill and a pass over the gates.
#pragma once

#include "game/path/clusters.h"
#include "game/path/cost_map.h"

#include <vector>

namespace steading::path {

class Regions {
public:
    Regions() = default;
    explicit Regions(const CostMap& map);

    /// Call when `cell` has become blocked or open.
    void invalidate(const CostMap& map, Cell cell);

    /// The region of an open cell, from 1.
    std::uint32_t regionOf(const CostMap& map, Clusters& clusters, Cell cell)
    {
        if (m_isStale) {
            repair(map, clusters);
        }
        return m_leaders[patchOf(map, cell)] + 1;
    }

    /// Of an open cell, once `regionOf` has been asked.
    [[nodiscard]] std::uint32_t patchOf(const CostMap& map, Cell cell) const
    {
        return m_patches[map.clusterOf(cell)].first + m_labels[map.indexOf(cell)] - 1U;
    }

    [[nodiscard]] std::size_t bytesHeld() const;

private:
    struct Patches {
        std::uint32_t first = 0; ///< Patches are numbered through the whole map.
        std::uint8_t count = 0;
        bool isStale = true;
    };

    void repair(const CostMap& map, Clusters& clusters);
    std::uint8_t labelPatches(const CostMap& map, Cell corner);
    void flood(const CostMap& map, Cell corner, Cell seed, std::uint8_t label);
    std::uint32_t leaderOf(std::uint32_t patch);

    std::vector<std::uint8_t> m_labels; ///< Each cell's patch within its cluster, from 1.
    std::vector<Patches> m_patches;
    std::vector<std::uint32_t> m_leaders; ///< For each patch, the lowest patch of its region.
    std::vector<Cell> m_pending;
    bool m_isStale = true;
};

} // namespace steading::path
