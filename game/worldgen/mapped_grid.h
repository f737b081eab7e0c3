// A square grid made cell by cell, on several threads.
#pragma once

#include "game/base/containers/grid.h"
#include "game/base/system/parallel.h"

namespace steading {

template <class T, class Make>
Grid<T> mapped(int side, unsigned threads, const Make& make)
{
    auto grid = Grid<T>::filled(side, side);
    parallelFor(static_cast<std::size_t>(side), threads, [&](std::size_t row) {
        for (int x = 0; x < side; ++x) {
            const Cell cell = Cell::at(x, static_cast<int>(row));
            grid[cell] = make(cell);
        }
    });
    return grid;
}

} // namespace steading
