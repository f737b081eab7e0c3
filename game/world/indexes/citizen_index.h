// The citizens in each chunk of the map, by `Citizen::cell`. Moving one takes constant time and never allocates.
#pragma once

#include "game/base/containers/slot_lists.h"
#include "game/world/state/citizen.h"

namespace steading {

class CitizenIndex {
public:
    /// Empties it, keeping its memory.
    void reset(int mapWidth, int mapHeight)
    {
        m_map = {{0, 0}, Cell::at(mapWidth - 1, mapHeight - 1)};
        m_chunksAcross = (mapWidth + chunkSide - 1) / chunkSide;
        m_lists.reset(listOf(chunkOf(m_map.max)) + 1);
    }

    void add(CitizenId id, Cell cell) { m_lists.put(id.index(), listOf(chunkOf(cell)), id); }
    void remove(CitizenId id) { m_lists.remove(id.index()); }
    void move(CitizenId id, Cell from, Cell to)
    {
        if (chunkOf(from) != chunkOf(to))
            add(id, to);
    }

    /// Visits all whose `cell` is in a chunk that the area touches, in no fixed order. `visit` may move the one that it
    /// is given, who may then be visited again.
    template <class Visit>
    void forEachInChunksOf(Area area, const Visit& visit) const
    {
        if (const Area cells = area.within(m_map); !cells.empty())
            for (const Cell chunk : Area{chunkOf(cells.min), chunkOf(cells.max)})
                m_lists.forEachIn(listOf(chunk), visit);
    }

    /// Whether each chunk has the same citizens.
    bool operator==(const CitizenIndex& other) const;

private:
    static Cell chunkOf(Cell cell) { return Cell::at(cell.x / chunkSide, cell.y / chunkSide); }
    std::size_t listOf(Cell chunk) const
    {
        const int list = chunk.y * m_chunksAcross + chunk.x;
        return static_cast<std::size_t>(list);
    }
    std::vector<std::pair<Cell, CitizenId>> sortedByChunk() const;

    SlotLists<CitizenId> m_lists;
    Area m_map{{0, 0}, {-1, -1}};
    int m_chunksAcross = 0;
};

} // namespace steading
