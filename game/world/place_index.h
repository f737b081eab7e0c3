// Finds the nearest of some set of things on the map. The answer depends only on what is in the set: ties go to the
// lower id, never to whichever was met first.
#pragma once

#include "game/base/containers/grid.h"
#include "game/base/id.h"

#include <algorithm>

namespace steading {

template <class Row>
class PlaceIndex {
public:
    /// Empties it, keeping its memory.
    void reset(int mapWidth, int mapHeight)
    {
        m_patches.width = (mapWidth + patchSide - 1) / patchSide;
        m_patches.height = (mapHeight + patchSide - 1) / patchSide;
        m_patches.cells.resize(static_cast<std::size_t>(m_patches.area().cellCount()));
        for (std::vector<Item>& patch : m_patches.cells)
            patch.clear();
        m_size = 0;
    }

    /// Adds or removes one, whether or not it was there.
    void set(Id<Row> id, Cell cell, bool present)
    {
        std::vector<Item>& patch = m_patches[patchOf(cell)];
        const auto at = std::lower_bound(patch.begin(), patch.end(), Item{id, cell});
        if (present == (at != patch.end() && at->id == id))
            return;
        if (present)
            patch.insert(at, {id, cell});
        else
            patch.erase(at);
        m_size += present ? 1 : -1;
    }

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    /// The nearest that `accepts`, at most `reach` cells' walk away as the crow flies. `accepts` is asked in no fixed
    /// order and not about all, so it must change nothing.
    template <class Accepts>
    Id<Row> nearest(Cell from, int reach, const Accepts& accepts) const
    {
        Id<Row> best;
        int bestDistance = reach * 10 + 1;
        int unseen = m_size;
        const auto search = [&](int x, int y) {
            for (const Item& item : m_patches[Cell::at(x, y)]) {
                --unseen;
                const int distance = walkingDistance(from, item.cell);
                if ((distance < bestDistance || (distance == bestDistance && item.id < best)) && accepts(item.id)) {
                    best = item.id;
                    bestDistance = distance;
                }
            }
        };
        const Cell middle = patchOf(from);
        for (int ring = 0; unseen > 0 && (ring - 1) * patchSide * 10 < bestDistance; ++ring) {
            const Area square = Area::around(middle, ring);
            const Area part = square.within(m_patches.area());
            for (int y = part.min.y; y <= part.max.y; ++y) {
                const int stride = y == square.min.y || y == square.max.y ? 1 : 2 * ring;
                for (int x = square.min.x; x <= part.max.x; x += stride)
                    if (x >= 0)
                        search(x, y);
            }
        }
        return best;
    }

    /// Visits those inside an area, in an order that depends only on the set.
    template <class Visit>
    void forEachIn(Area area, const Visit& visit) const
    {
        for (const Cell patch : Area{patchOf(area.min), patchOf(area.max)}.within(m_patches.area()))
            for (const Item& item : m_patches[patch])
                if (area.contains(item.cell))
                    visit(item.id);
    }

    bool operator==(const PlaceIndex&) const = default;

private:
    static constexpr int patchSide = 32;

    struct Item {
        Id<Row> id;
        Cell cell;

        auto operator<=>(const Item&) const = default;
    };

    static Cell patchOf(Cell cell) { return Cell::at(cell.x / patchSide, cell.y / patchSide); }

    Grid<std::vector<Item>> m_patches;
    int m_size = 0;
};

} // namespace steading
