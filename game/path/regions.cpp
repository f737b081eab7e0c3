#include "game/path/regions.h"

#include "game/profile/zone.h"

#include <numeric>

namespace steading::path {

Regions::Regions(const CostMap& map) : m_labels(map.storeSize()), m_patches(map.clusterCount())
{
    m_pending.reserve(clusterCells);
}

void Regions::invalidate(const CostMap& map, Cell cell)
{
    m_patches[map.clusterOf(cell)].isStale = true;
    m_isStale = true;
}

std::size_t Regions::bytesHeld() const
{
    return m_labels.capacity() + (m_patches.capacity() * sizeof(Patches)) +
           (m_leaders.capacity() * sizeof(std::uint32_t));
}

void Regions::repair(const CostMap& map, Clusters& clusters)
{
    STEADING_ZONE("regions");
    std::uint32_t patchCount = 0;
    for (std::uint32_t cluster = 0; cluster < m_patches.size(); ++cluster) {
        Patches& patches = m_patches[cluster];
        if (patches.isStale) {
            patches.count = labelPatches(map, map.cornerOf(cluster));
            patches.isStale = false;
        }
        patches.first = patchCount;
        patchCount += patches.count;
    }

    m_leaders.resize(patchCount);
    std::iota(m_leaders.begin(), m_leaders.end(), 0U);
    for (std::uint32_t cluster = 0; cluster < m_patches.size(); ++cluster) {
        for (const Gate& gate : clusters.gates(map, cluster)) {
            if (gate.neighbour > cluster) {
                const std::uint32_t here = leaderOf(patchOf(map, gate.inside));
                const std::uint32_t there = leaderOf(patchOf(map, gate.outside));
                m_leaders[std::max(here, there)] = std::min(here, there);
            }
        }
    }
    // Every patch points at a lower one, so one pass upwards takes each to its leader.
    for (std::uint32_t& leader : m_leaders) {
        leader = m_leaders[leader];
    }
    m_isStale = false;
}

std::uint8_t Regions::labelPatches(const CostMap& map, Cell corner)
{
    for (int y = 0; y < clusterSide; ++y) {
        std::ranges::fill(std::span(m_labels).subspan(map.indexOf(corner + Cell::at(0, y)), clusterSide), 0);
    }
    std::uint8_t count = 0;
    for (int y = 0; y < clusterSide; ++y) {
        for (int x = 0; x < clusterSide; ++x) {
            const Cell cell = corner + Cell::at(x, y);
            if (map[cell] != 0 && m_labels[map.indexOf(cell)] == 0) {
                flood(map, corner, cell, ++count);
            }
        }
    }
    return count;
}

// No step cuts a corner, so cells that a diagonal joins are also joined by straight steps.
void Regions::flood(const CostMap& map, Cell corner, Cell seed, std::uint8_t label)
{
    const auto reach = [&](Cell cell) {
        const bool isInside = cell.x >= corner.x && cell.x < corner.x + clusterSide && cell.y >= corner.y &&
                              cell.y < corner.y + clusterSide;
        if (isInside && map[cell] != 0 && m_labels[map.indexOf(cell)] == 0) {
            m_labels[map.indexOf(cell)] = label;
            m_pending.push_back(cell);
        }
    };
    reach(seed);
    while (!m_pending.empty()) {
        const Cell cell = m_pending.back();
        m_pending.pop_back();
        for (const Cell direction : std::span(directions).first<4>()) {
            reach(cell + direction);
        }
    }
}

std::uint32_t Regions::leaderOf(std::uint32_t patch)
{
    while (m_leaders[patch] != patch) {
        m_leaders[patch] = m_leaders[m_leaders[patch]];
        patch = m_leaders[patch];
    }
    return patch;
}

} // namespace steading::path
