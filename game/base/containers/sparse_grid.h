// A value for each cell of a map of which little is ever written. Cells are stored in square patches, from the first
// write on. A new patch goes at the end, so the bytes of the others never move.
#pragma once

#include "game/base/cell.h"

#include <algorithm>
#include <vector>

namespace steading {

struct StoredPatch {
    Cell corner;
    std::uint32_t slot = 0; ///< How many patches were stored before it.
};
STEADING_DESCRIBE_ROW(StoredPatch, corner, slot);

template <class T>
struct SparseGrid {
    static constexpr int patchSide = 8;
    static constexpr std::size_t patchCells = std::size_t{patchSide} * patchSide;

    std::vector<StoredPatch> patches; ///< Sorted by corner.
    std::vector<T> cells;             ///< By slot, and then row by row.

    /// The default where nothing was written.
    T operator[](Cell cell) const
    {
        const auto patch = patchFor(cell);
        return holds(patch, cell) ? cells[offset(*patch, cell)] : T{};
    }

    void set(Cell cell, const T& value)
    {
        auto patch = patchFor(cell);
        if (!holds(patch, cell)) {
            if (value == T{})
                return;
            patch = patches.insert(patch, {cornerOf(cell), static_cast<std::uint32_t>(patches.size())});
            cells.resize(cells.size() + patchCells);
        }
        cells[offset(*patch, cell)] = value;
    }

    static Area areaOf(const StoredPatch& patch)
    {
        return {patch.corner, patch.corner + Cell::at(patchSide - 1, patchSide - 1)};
    }

    /// One from a file or an edit may not be, and then must be neither read nor written.
    bool isWellFormed() const
    {
        std::vector<bool> used(patches.size());
        for (std::size_t index = 0; index < patches.size(); ++index) {
            const auto [corner, slot] = patches[index];
            if (corner != cornerOf(corner) || (index > 0 && corner <= patches[index - 1].corner) ||
                slot >= used.size() || used[slot])
                return false;
            used[slot] = true;
        }
        return cells.size() == patches.size() * patchCells;
    }

    BOOST_DESCRIBE_CLASS(SparseGrid, (), (patches, cells), (), ())

private:
    using PatchAt = std::vector<StoredPatch>::const_iterator;

    static Cell cornerOf(Cell cell) { return Cell::at(cell.x - cell.x % patchSide, cell.y - cell.y % patchSide); }
    static std::size_t offset(const StoredPatch& patch, Cell cell)
    {
        return patch.slot * patchCells + static_cast<std::size_t>(cell.y % patchSide * patchSide + cell.x % patchSide);
    }
    PatchAt patchFor(Cell cell) const
    {
        return std::ranges::lower_bound(patches, cornerOf(cell), {}, &StoredPatch::corner);
    }
    bool holds(PatchAt patch, Cell cell) const { return patch != patches.end() && patch->corner == cornerOf(cell); }
};

} // namespace steading
