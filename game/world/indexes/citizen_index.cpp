#include "game/world/indexes/citizen_index.h"

namespace steading {

bool CitizenIndex::operator==(const CitizenIndex& other) const
{
    return m_map == other.m_map && sortedByChunk() == other.sortedByChunk();
}

std::vector<std::pair<Cell, CitizenId>> CitizenIndex::sortedByChunk() const
{
    std::vector<std::pair<Cell, CitizenId>> all;
    if (!m_map.empty())
        for (const Cell chunk : Area{{0, 0}, chunkOf(m_map.max)})
            m_lists.forEachIn(listOf(chunk), [&](CitizenId id) { all.emplace_back(chunk, id); });
    std::ranges::sort(all);
    return all;
}

} // namespace steading
