// The steward's grid of streets, laid over a whole map. Crossings are numbered like cells, and a block has the number
// of the crossing at its least corner.
#pragma once

#include "game/steward/land/plots.h"

namespace steading {

class StreetGrid {
public:
    /// As many whole blocks as fit, in the middle of the map.
    explicit StreetGrid(int mapSide) : m_side((mapSide - 1) / blockPitch), m_margin((mapSide - 1) % blockPitch / 2) {}

    Area blocks() const { return {{0, 0}, Cell::at(m_side - 1, m_side - 1)}; }
    Area crossings() const { return {{0, 0}, Cell::at(m_side, m_side)}; }

    Cell cellOf(Cell crossing) const
    {
        return Cell::at(m_margin + crossing.x * blockPitch, m_margin + crossing.y * blockPitch);
    }

    /// Without the streets round it.
    Area cellsOf(Cell block) const { return Area{cellOf(block), cellOf(block + Cell{1, 1})}.grown(-1); }

    /// The block that a cell lies in, or on the least two streets of; for a cell in the margin, the nearest.
    Cell blockAt(Cell cell) const
    {
        return Cell::at(std::clamp((cell.x - m_margin) / blockPitch, 0, m_side - 1),
                        std::clamp((cell.y - m_margin) / blockPitch, 0, m_side - 1));
    }

private:
    int m_side;
    int m_margin;
};

} // namespace steading
