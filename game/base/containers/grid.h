// One value for each cell of a rectangle, stored row by row.
#pragma once

#include "game/base/cell.h"

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace steading {

template <class T>
struct Grid {
    using Value = T;

    std::int32_t width = 0;
    std::int32_t height = 0;
    std::vector<T> cells;

    static Grid filled(int width, int height, const T& value = {})
    {
        return {width, height,
                std::vector<T>(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), value)};
    }

    bool contains(Cell c) const { return c.x >= 0 && c.y >= 0 && c.x < width && c.y < height; }
    Area area() const { return {{0, 0}, Cell::at(width - 1, height - 1)}; }
    std::size_t offset(Cell c) const
    {
        assert(contains(c));
        return static_cast<std::size_t>(c.y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(c.x);
    }
    T& operator[](Cell c) { return cells[offset(c)]; }
    const T& operator[](Cell c) const { return cells[offset(c)]; }
    bool operator==(const Grid&) const = default;
};

template <class T>
constexpr bool isGrid = false;
template <class T>
constexpr bool isGrid<Grid<T>> = true;

} // namespace steading
